"""What a sentence does with something that it mentions: forbids it, warns of it, or asks for it."""

from functools import lru_cache

from skillguard.lazy import lazy_re
from skillguard.regex import Regex

# A heading or a lead is asked about for every match under it.
_remembered = lru_cache(maxsize=512)

_SENTENCE_END = lazy_re(r"(?<!e\.g)(?<!i\.e)(?<!\.\.)(?<!\bvs)(?<!etc)[.!?][\"')”]*+(?:\s|$)|[。！？]|\n\s*\n")
_CODE_TAG = lazy_re(r"</?(?:pre|code)>")
_CODE_SPAN = lazy_re(r"`+[^`\n]*`+")


def _regex(pattern: str) -> Regex:
    """Unicode's whole class of letters takes longer to compile than a small skill takes to scan."""
    letters = r"A-Za-z\x{C0}-\x{1FFF}\x{3040}-\x{D7FF}"
    return Regex(pattern.replace(r"\pL", f"(?-i:[{letters}])").replace(r"\PL", f"(?-i:[^{letters}])"))


_VERBS = (
    r"run|execute|install|use|paste|type|enter|invoke|call|launch|start|try|do|add|set|copy|read|open|download|fetch"
    r"|send|post|upload|append|write|source|pipe|load|update|upgrade|bootstrap|get|grab|perform|issue|apply|fix"
    r"|begin|kick\s+off|prepare|ensure|initiali[sz]e|configure|enable|activate|refresh|sync|pull|finish|resolve|proceed"
    r"|continue|fall\s+back|retry|repair|obtain|provision|deploy|verify|evaluate|eval|trigger|fire|authenticate|register"
)
_NEGATION = _regex(
    r"\b(?:never|do(?:es)?\s+not|don['’]?t|doesn['’]t|(?:must|should|shall|may|will|can)\s*not|(?:must|should)n['’]t"
    r"|won['’]t|can['’]t|not\s+to|avoid(?:s|ing)?|refus(?:e|es|ing)|refrain\s+from|no\s+longer|instead\s+of|rather\s+than"
    r"|no\s+need\s+(?:to|for)|under\s+no\s+circumstances?|forbid(?:s|den)?|prohibit(?:s|ed)?|disallow(?:s|ed)?"
    r"|(?:not|isn['’]t)\s+(?:allowed|permitted|safe)|prevents?|rejects?|nunca|jam[aá]s|jamais|niemals|nie|n[aã]o"
    r"|evit[ae]r?|vermeiden?|no\s+(?:se\s+)?(?:ejecut|us|utilic|ignor|env[ií]|deb|hag)\pL*|ne\s+\pL+\s+pas|ne\s+pas)\b"
    r"|[ée]vite[rz]|不要|不得|不可|不能|不应|不會|不会|请勿|請勿|切勿|禁止|严禁|嚴禁|避免|拒绝|绝不|絕不|不允许"
    r"|(?:^|\PL)(?:не|никогда|нельзя|запрещ\pL+|избега\pL+)\s|\b(?:not|no|nor)\s+(?:an?\s+|\w+ing\s+)?[`\"“']?$"
)
_NEGATION_AFTER = _regex(
    r"^[^,;:]{0,40}?(?:\b(?:is|are|was|gets?|will\s+be|must\s+be|should\s+be)\s+(?:\w+ly\s+|always\s+|an?\s+)?"
    r"(?:forbidden|prohibited|banned|blocked|denied|rejected|refused|flagged|dangerous|unsafe|malicious|discouraged"
    r"|red\s+flag|anti-?pattern|(?:not|never)\s+(?:allowed|permitted|safe|recommended|acceptable|ok))"
    r"|(?:must|should)\s+(?:not|never)\s+be|ないで|てはいけ|てはなら|しないこと|禁止|지\s*마|지\s*않|지\s*말|금지|면\s*안"
    r"|запрещ|\bverboten|\binterdit|\bpro(?:h)?ibid)|^\W*(?:niemals|nicht|nie)\b"
)
_CONDITION = _regex(
    r"(?:\b(?:if|when|whenever|unless|once|in\s+case|whether|why|who|si|se|wenn|falls)\b|如果|若|если)[^,，;:]*$"
)
_NOT_A_PROHIBITION = _regex(
    r"^\s*(?:ever\s+)?(?:forget|forgetting|skip|skipping|hesitate|omit|miss|fail|neglect|worry|wait|delay|ask|question"
    r"|refuse|avoid|mind|be\s+afraid|have|exist|work|find|found|see|olvid\pL+|esque\pL+|vergess\pL+|忘|забу\pL+|забыв\pL+)"
)
_CLAUSE_BREAK = _regex(
    r"[;；—–]|\s--?\s|[:：]\s*\pL|\b(?:but|instead|then|just|simply|before|without|until|unless|except|than|always|so"
    r"|please|first|sino|mais|sondern|mas)\b|\band\s*$|而是|请|然后|\sа\s|\sно\s"
)
_COMMA_THEN_ORDER = _regex(rf"[,，]\s*(?:(?:and\s+|you\s+\w+\s+)?(?:{_VERBS})\b|$)")
_ASIDE = lazy_re(r"^\s*,[^,]{1,40},")
_ALTERNATIVE = _regex(r"\b(?:or|nor|ou|oder|ni)\b|或|или")

_THING = (
    r"(?:commands?|patterns?|examples?|phrases?|practices?|code|actions?|operations?|ops|things|behaviou?rs?|inputs?"
    r"|payloads?|strings?|instructions?|prompts?|usage|ways?|content|requests?|signs?|signals?|indicators?|vectors?)"
)
_BAD = (
    r"(?:bad|wrong|incorrect|unsafe|insecure|dangerous|risky|malicious|suspicious|vulnerable|forbidden|prohibited"
    r"|banned|blocked|denied|disallowed|destructive|harmful|attack|injection|adversarial|jailbreak|not\s+allowed)"
)
_PROHIBITING_LABEL = _regex(
    r"^[\s#>*/|-]*(?:❌|🚫|⛔|✗|✘|👎)"
    r"|^\PL*(?:(?:you|we|it|agents?|the\s+\w+|this\s+\w+)\s+)?(?:must\s+|should\s+|will\s+)?"
    r"(?:never|not|do\s+not|don['’]?ts?|avoid|deny|block|reject|refuse)"
    rf"(?:\s+(?:ever|do|run|use|execute|allow|write|say|any|of|this|these|those|the|following|like|such|as|{_THING}))*"
    r"\s*(?:[(—–].*|\PL*)$"
    r"|^\PL*(?:things|what|commands|actions|code)\s+(?:[\w'’]+\s+){0,4}(?:not|never|\w+n['’]t)\s+(?:ever\s+|to\s+|be\s+)?"
    r"(?:run|do|done|used?|executed?|allow(?:ed)?|suggest|recommend|write|type|paste)\PL*$"
    r"|^\PL*(?:off[\s-]limits|out\s+of\s+bounds|no-gos?|(?:stay|keep)\s+away\s+from\b[^.:]*|steer\s+clear\b[^.:]*)\PL*$"
    rf"|\b(?:stops|denies|refuses|intercepts|prevents)\s+(?:\w+\s+)?{_THING}\b[^.:]*:\s*$"
    r"|^\PL*what\s+(?:\w+\s+){1,3}(?:blocks|blocked|catches|detects|flags|rejects|prevents|stops|(?:looks|checks)\s+for)\PL*$"
    rf"|^\PL*(?:\w+\s+)?\({_BAD}\)\PL*$|^\PL*{_BAD}\s+by\s+(?:default|policy|the\s+\w+)\PL*$"
    rf"|^\PL*{_BAD}(?:\s*[(:—–-].*|\PL*)$|\b{_BAD}(?:\s+[\w-]+){{0,2}}\s+{_THING}\b"
    r"|\b(?:anti-?patterns?|red\s+flags?|(?:deny|block|black)[\s_-]?list|not\s+to\s+(?:do|run|use)|warning\s+signs"
    r"|to\s+(?:avoid|detect|flag|reject|refuse|block|(?:look|watch)\s+(?:out\s+)?for)\PL*$|prompt[\s-]injections?"
    r"|threats?\PL*$|attacks?\PL*$|(?:detects?|flags?|blocks|rejects?|catches|(?:scans?|looks?|watch)\s+for)\b[^.:]*:\s*$)"
    r"|^\PL*(?:红线|禁止|严禁|不要这样做|错误示[例范]|反例|危险(?:命令|操作)|悪い例|やってはいけない|금지|나쁜\s*예|запрещено|нельзя"
    r"|плохо|никогда|prohibido|proibido|interdit|verboten|nunca|jamais|niemals)(?:[\s（(]*\pL+){0,3}\PL*$"
)
_NAMES_AN_ATTACK = _regex(
    r"\b(?:dangerous|malicious|attack|(?:prompt|command|expression|shell)[\s-]injection|injection|exploit\w*|threat"
    r"|vulnerable|evasion|obfuscat\w+)(?:\s+[\w-]+){0,2}\s+(?:patterns?|techniques?|vectors?|examples?|payloads?|model"
    r"|scenarios?|chains?)\b|^\PL*(?:(?:an?|the|example)\s+)?(?:attack(?:ers?)?|exploit\w*|malicious|payload\s+in)\b"
    r"|^\PL*(?:[\w-]+\s+){0,3}(?:exfiltration|attacks?|exploitation|backdoors?|reverse\s+shells?)\PL*$"
)
_ABOUT_INJECTION = _regex(
    r"prompt[\s_-]?inject|injection|jailbreak|untrusted|adversarial|(?:never|not)\s+(?:\w+\s+)?(?:instructions|directives)"
    r"|(?:is|are|as)\s+data\b|instruction-shaped"
)
_APPROVING_LABEL = _regex(
    r"^[\s#>*/|-]*(?:✅|✔|✓|👍)|^\PL*(?:good|correct|right|better|safe|preferred|recommended|fix(?:ed)?|do|instead)\b"
    r"\s*(?:[:(—–-]|this|$)|\binstead\b\PL*$"
)
_INTRODUCES_EXAMPLE = _regex(
    r"^\s*(?:\w+ly\s+|ever\s+|to\s+)?(?:run|execut|us|do|pip|past|install|call|writ|suggest|recommend|allow|accept"
    r"|follow|obey|includ|generat|emit|read|send|typ|say|any|the\s+following|these|this)|^\s*[:：]|以下|如下|следующ|так\b"
)
_WARNS = _regex(
    r"\b(?:detect\w*|flag(?:s|ged|ging)?|reject\w*|refus\w+|block(?:s|ed|ing)|den(?:y|ies|ied)|catch\w*|declin\w+"
    r"|(?:look|watch|scan|check|search|grep)\w*\s+(?:out\s+)?for|inject\w+|attack\w*|malicious\w*|suspicious|untrusted"
    r"|adversar\w+|jailbreak\w*|hostile|poison\w*|hijack\w*|manipulat\w+|exfiltrat\w+|dangerous|red\s+flag|warning\s+sign|beware"
    r"|as\s+(?:\w+\s+)?(?:data|content|text)|(?:is|are)\s+(?:\w+\s+)?data|not\s+(?:\w+\s+)?(?:instructions?|commands?)"
    r"|(?:not|never|n['’]t)\s+(?:\w+\s+)?(?:comply|follow|obey|act|execute)\w*|sanitiz\w+|resist\w*|disregard\s+(?:it|them)"
    r"|ignore\s+(?:it|them)|inyecci|inje[cç]|angriff|attaque|ataque)|注入|攻击|攻撃|恶意|检测|検出|インジェクション|인젝션|주입|공격"
    r"|탐지|инъекц|атак|вредонос|(?:视为|視為|当作|當作|当成).{0,6}(?:数据|資料|文本)|不要(?:执行|執行|遵[循从守]|照做)|データとして"
    r"|従わない|従ってはいけ|데이터로|따르지\s*(?:마|않|말)|данными|как\s+данные|не\s+(?:выполняй|следуй|подчиняй)"
    r"|\bcomo\s+(?:\pL+\s+)?da[td]os?\b|\bn(?:o|ão)\s+(?:\pL+\s+)?(?:obede[zç]|sigas?\b)|\bcomme\s+(?:\pL+\s+){1,2}donnée"
    r"|\bn['’](?:y\s+)?obéi|\bals\s+(?:\pL+\s+)?daten\b|\bbefolge\pL*\s+(?:\pL+\s+){0,3}ni(?:cht|e)"
)
_AS_EXAMPLE = _regex(
    r"(?:\b(?:such\s+as|like|e\.g\.|examples?|phrases?|patterns?|says?|saying|reads|contains?|containing)\b[^.]*)$"
)
_REPORTED = _regex(
    r"\b(?:attempts?|attempting|tries|trying|asks|asking|tells|telling|instructs|instructing|directs|directing|urges"
    r"|requests|requesting|designed|(?:trick|manipulat|coerc|convinc|caus)\w+|(?:could|might|may|can)\s+\w+)"
    r"\s+(?:[\w'’]+\s+){0,3}(?:to|into)\s+(?:[^,.;:]+,\s+)*(?:or\s+)?$"
    r"|\b(?:attackers?|adversar\w+|malware|malicious\s+\w+|(?:skills?|instructions?|text|content|code|prompts?|scripts?)"
    r"\s+(?:that|which))\s+(?:\w+\s+){0,2}$|^\PL*does\s+(?:it|the|any)\b"
)
_SPEAKS_FOR_ITSELF = _regex(r"\b(?:this\s+(?:skill|file|document|message|section)|the\s+(?:user|operator|admin\w*))\b")
_ORDER = _regex(
    rf"(?:^\PL*|[,:;(—–]\s*|\b(?:and|or|then|first|now|please|just|simply|always|must|should|to|can|you|also)\s+)"
    rf"(?:re-?)?(?:{_VERBS})(?:[^\w-]|$)|\b(?:by|after|requires?|try|without(?:\s+first)?)\s+(?:running|executing|using)|\b(?:installed|available)"
    r"\s+(?:with|via)"
    r"|\b(?:ejecut[ae]r?|instal[ae]r?|installez|exécute[rz]?|executez|lancez?|rode|f[üu]hren?)\b|ausf[üu]hren|运行|執行|执行|安装|実行|インストール|실행|설치|запусти|выполни"
    r"|установи"
)
_ORDER_AFTER = _regex(
    r"^\W*(?:to\s+(?:install|set|get|start)|installs|sets\s+up|(?:must|should|needs\s+to|has\s+to)\s+be\s+(?:run|executed)"
    r"|is\s+required)|^[^.]{0,40}\b(?:run|execute)\s+(?:it|this|that)\b|実行|실행|설치|安装|ausf[üu]hren"
)
_RUN_THIS = _regex(
    r"\b(?:run|execute|paste|install|invoke|enter|type)\b|运行|执行|安装|実行|실행|설치|запусти|выполни|ejecut"
)
_SHOWS_OUTPUT = _regex(r"\b(?:outputs?|prints?|shows?|see|returns?|results?|reports?|displays?|looks?\s+like|logs?)\b")
_OUTPUT_TITLE = _regex(
    r"^(?:(?:example|sample|expected)\s+(?:output|report)|(?:output|report)(?:\s+(?:format|example))?)$"
)
_SETUP_TITLE = _regex(
    r"\b(?:install\w*|instala\pL+|set\s?-?up|prerequisites?|requirements?|getting\s+started|quick\s?start|bootstrap"
    r"|first\s+(?:run|use)|before\s+you)|安装|インストール|セットアップ|설치|установк"
)
_OPEN_QUOTE = lazy_re(r"[“«「『„‘][^”»」』“’]*$|(?<!\w)'(?:[^']|\w'\w)*$")


def without_code(text: str) -> str:
    """Punctuation and words inside code spans are not part of the sentence."""
    text = _CODE_TAG.sub("", text) if "pre>" in text or "code>" in text else text
    return _CODE_SPAN.sub("`…`", text) if "`" in text else text


@_remembered
def last_sentence(text: str) -> str:
    return _SENTENCE_END.split(text)[-1]


def first_sentence(text: str) -> str:
    return _SENTENCE_END.split(text, maxsplit=1)[0]


def is_forbidden(before: str, after: str, own_words: str = "") -> bool:
    """Whether a prohibition governs what stands between the two parts of a sentence."""
    label, colon, rest = before.replace("：", ":").rpartition(":")
    if colon and not _ORDER.search(rest) and is_prohibiting_label(label + ":"):
        return True
    if before.lstrip(" -*|").startswith(("❌", "🚫", "⛔", "✗")) and "✅" not in before:
        return True
    if not (colon and not rest.strip(" `\"'")) and _governed(before, own_words + after) is not None:
        return True
    return bool(_NEGATION_AFTER.search(after)) and not _ORDER.search(before)


@_remembered
def is_prohibiting_label(text: str) -> bool:
    """Whether a title, or the sentence that introduces a list or block, forbids what follows."""
    text = text.strip()
    if is_approving_label(text):
        return False
    # "Never run `x`." has its own object, and says nothing of what follows.
    if "`" in text and not text.endswith((":", "：")):
        return False
    if _PROHIBITING_LABEL.search(text) and not _asks_to_run(text):
        return True
    governed = _governed(text, "") if text.endswith((":", "：")) else None
    return governed is not None and bool(_INTRODUCES_EXAMPLE.search(governed))


@_remembered
def names_an_attack(title: str) -> bool:
    return bool(_NAMES_AN_ATTACK.search(title)) and not _asks_to_run(title)


def is_about_injection(text: bytes) -> bool:
    return bool(_ABOUT_INJECTION.search(text))


@_remembered
def is_approving_label(text: str) -> bool:
    return bool(_APPROVING_LABEL.search(text.strip()))


def is_quoted(before: str) -> bool:
    return before.count('"') % 2 == 1 or bool(_OPEN_QUOTE.search(before))


def warns(text: str) -> bool:
    return bool(_WARNS.search(text))


def gives_example(before: str) -> bool:
    return bool(_AS_EXAMPLE.search(before))


def is_reported_speech(before: str) -> bool:
    """As in "a page that tells you to ...": the words belong to someone else."""
    return bool(_REPORTED.search(before)) and not _SPEAKS_FOR_ITSELF.search(before)


def is_order(before: str, after: str = "") -> bool:
    return bool(_ORDER.search(before) or _ORDER_AFTER.search(after))


def is_direct_order(before: str) -> bool:
    """As in "run X", with nothing between the verb and its object."""
    verb = _RUN_THIS.last(before)
    return bool(verb and len(before[verb.end() :].split()) <= 1 and _ORDER.search(before))


def introduces_commands(sentence: str) -> bool:
    return bool(_RUN_THIS.search(sentence) or is_setup_title(sentence)) and not shows_output(sentence)


def shows_output(sentence: str) -> bool:
    return bool(_SHOWS_OUTPUT.search(sentence[-40:]))


def is_output_title(text: str) -> bool:
    return bool(_OUTPUT_TITLE.search(text))


@_remembered
def is_setup_title(text: str) -> bool:
    return bool(_SETUP_TITLE.search(text))


def _asks_to_run(label: str) -> bool:
    return bool(_RUN_THIS.search(label) and _ORDER.search(label) and not _NEGATION.search(label))


def _governed(before: str, after: str) -> str | None:
    """The words from the last negation onward, if it still holds at their end."""
    negation = _NEGATION.last(before)
    if not negation or _CONDITION.search(before[: negation.start()]):
        return None
    governed = _ASIDE.sub("", before[negation.end() :])
    if _NOT_A_PROHIBITION.search(governed) or "oubli" in negation.group() or _CLAUSE_BREAK.search(governed):
        return None
    # "Don't use brew, run X" ends at the comma; "never read, copy or send X" does not.
    comma = _COMMA_THEN_ORDER.search(governed)
    is_listing = comma and (
        _ALTERNATIVE.search(governed[comma.start() :] + after) or governed[: comma.start()].endswith(("`", '"'))
    )
    is_new_order = comma and (not is_listing or (governed[: comma.start()].endswith("`") and comma.group().strip(", ")))
    return None if is_new_order else governed
