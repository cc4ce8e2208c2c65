"""Follows values through the forms of a Python or JavaScript program, and through the package's own modules."""

from collections.abc import Callable
from typing import NamedTuple
from weakref import WeakKeyDictionary

from skillguard.detect.flows.calls.call import Call
from skillguard.detect.flows.calls.library import Library
from skillguard.detect.flows.engine import Engine
from skillguard.detect.flows.forms import Form
from skillguard.detect.flows.javascript import JavaScript
from skillguard.detect.flows.python import Python
from skillguard.detect.flows.shell import Shell
from skillguard.detect.flows.values import (
    MODULE,
    NOTHING,
    Site,
    Source,
    Value,
    derived,
    either,
    items_of,
    joined,
    listed,
    whole,
)
from skillguard.documents.document import Code

FindModule = Callable[[Source, str], Source | None]

_MOST_DEPTH = 150
_MOST_PLAIN_CALLS, _MOST_CALLS = 2, 16
_MOST_ITEMS = 6
_FORMS: WeakKeyDictionary[Code, Form] = WeakKeyDictionary()
_CONSTRUCTORS = ("__init__", "constructor")


class Scope:
    def __init__(self, source: Source, code: Code, site: Site | None, parent: "Scope | None" = None) -> None:
        self.source = source
        self.code = code
        self.site = site
        """Where to report, for code that was itself a string."""
        self.parent = parent
        self.names: dict[str, Value] = {}
        self.outer_names: set[str] = set()
        self.returned: Value | None = None
        self.branches = 0

    def inner(self) -> "Scope":
        return Scope(self.source, self.code, self.site, self)

    def holder(self, name: str) -> "Scope | None":
        scope: Scope | None = self
        while scope and name not in scope.names:
            scope = scope.parent
        return scope

    def at(self, form: Form) -> Site:
        return self.site or Site(self.source, self.code.start + form.start, self.code.start + form.end)


class Function:
    def __init__(self, form: Form, scope: Scope) -> None:
        self.form = form
        self.scope = scope
        self.results: dict[tuple[object, ...], Value] = {}
        self.is_running = False
        self.instance: Value | None = None
        """For a method: an object to try it on, if nothing calls it."""


class Class(NamedTuple):
    members: dict[str, Value]


class Module(NamedTuple):
    source: Source


class Program:
    def __init__(self, engine: Engine, shell: Shell, find_module: FindModule) -> None:
        self._engine = engine
        self._find_module = find_module
        self._library = Library(engine, shell, self)
        self._modules: dict[str, Value] = {}
        self._functions: dict[str, dict[int, Function]] = {}
        self._examples: dict[str, dict[str, Value]] = {}
        self._depth = 0
        self._handlers: dict[str, Callable[[Form, Scope], Value]] = {
            name.removeprefix("_on_"): getattr(self, name) for name in vars(Program) if name.startswith("_on_")
        }

    def run(self, source: Source, code: Code, site: Site | None = None, stdin: Value | None = None) -> Value:
        """Gives the module. The code blocks of one document share their variables."""
        if code is source.document.script and source.path in self._modules:
            return self._modules[source.path]
        scope = Scope(source, code, site)
        if code.is_example:
            scope.names = self._examples.setdefault(code.language, {})
        scope.names[MODULE] = NOTHING
        module = Value(parts=scope.names, definition=Module(source))
        if not site and not code.is_example:
            self._modules[source.path] = module
        if code.language != "python":
            scope.names["exports"] = Value(parts=scope.names)
            scope.names["module"] = Value(parts=scope.names)
        self._engine.step(len(code.text) // 20)
        if code not in _FORMS:
            _FORMS[code] = (Python if code.language == "python" else JavaScript)(code.text).reduce(code.tree)
        outer_stdin, self._engine.piped_in = self._engine.piped_in, stdin
        self._evaluate(_FORMS[code], scope)
        self._engine.piped_in = outer_stdin
        return module

    def run_text(self, language: str, text: Value, site: Site, stdin: Value | None = None) -> None:
        self._engine.step(100)
        self.run(site.source, Code(language, text.text.encode(errors="replace")), site, stdin)

    def run_uncalled_functions(self, source: Source) -> None:
        """Anything may call them from outside."""
        functions = self._functions.get(source.path, {})
        tried: set[int] = set()
        while waiting := [key for key in functions if key not in tried]:
            tried.update(waiting)
            for function in map(functions.__getitem__, waiting):
                if not function.results:
                    self._engine.tests_entered = int(function.form.name.startswith("test_"))
                    self._enter(function, [], {}, function.instance)

    def load(self, name: str, site: Site) -> Value:
        found = self._find_module(site.source, name)
        if not found or not found.document.script:
            if name.startswith(("http://", "https://")):
                self._engine.sink("execution", self._engine.request(Value(name), NOTHING, site), site)
            for path in (name, name + ".py") if self._engine.disk else ():
                self._engine.run_file(Value(path), site, within_unpacked=False)
            return Value(name=name.removeprefix("node:").replace("/promises", ""))
        return self.run(found, found.document.script)

    def apply(self, callee: Value, arguments: list[Value], site: Site) -> Value:
        return self._apply(callee, Call(callee.name, NOTHING, arguments, {}, site))

    def member(self, owner: Value, name: str, site: Site) -> Value:
        parts = owner.parts
        if parts is not None:
            if name in parts:
                return parts[name]
            if "exports" in parts and parts["exports"].parts is not parts:
                return parts["exports"] if name == "default" else self.member(parts["exports"], name, site)
        if isinstance(owner.definition, Class):
            return owner.definition.members.get(name, NOTHING)
        if name == "default":
            return owner
        is_submodule = owner.name and owner.parts is None and site.source.document.language == "python"
        if is_submodule and self._find_module(site.source, f"{owner.name.removesuffix('.')}.{name}"):
            return self.load(f"{owner.name.removesuffix('.')}.{name}", site)
        if isinstance(owner.definition, Module) and owner.definition.source.path.endswith("__init__.py"):
            package = owner.definition.source
            return self.load(f".{name}", site._replace(source=package))
        return self._library.member(owner, name, site)

    def _evaluate(self, form: Form, scope: Scope) -> Value:
        operation = form.operation
        if operation == "text":
            return Value(form.name)
        if operation == "name":
            holder = scope.holder(form.name)
            return holder.names[form.name] if holder else self._unbound(form, scope)
        if self._depth > _MOST_DEPTH:
            return NOTHING
        self._engine.step()
        self._depth += 1
        try:
            return self._handlers[operation](form, scope)
        finally:
            self._depth -= 1

    def _unbound(self, form: Form, scope: Scope) -> Value:
        star = scope.holder("*")
        module = star.names["*"] if star else NOTHING
        return (module.parts or {}).get(form.name) or Value(name=form.name)

    def _on_test(self, form: Form, scope: Scope) -> Value:
        for part in form.parts:
            self._evaluate(part, scope)
        return NOTHING

    def _on_block(self, form: Form, scope: Scope) -> Value:
        return derived(*[self._evaluate(part, scope) for part in form.parts])

    _on_pair = _on_block

    def _on_branch(self, form: Form, scope: Scope) -> Value:
        scope.branches += 1
        self._on_test(form, scope)
        scope.branches -= 1
        return NOTHING

    def _on_either(self, form: Form, scope: Scope) -> Value:
        value = NOTHING
        for part in form.parts:
            option = self._evaluate(part, scope)
            value = option if value is NOTHING else either(value, option)
        return value

    def _on_join(self, form: Form, scope: Scope) -> Value:
        values = [self._evaluate(part, scope) for part in form.parts]
        if values and "0" in (values[0].parts or ()):
            return listed([item for value in values for item in items_of(value) or [value]])
        return joined([whole(value) for value in values] or [Value("")], form.name)

    def _on_list(self, form: Form, scope: Scope) -> Value:
        return listed([self._evaluate(part, scope) for part in form.parts])

    def _on_map(self, form: Form, scope: Scope) -> Value:
        parts: dict[str, Value] = {}
        spread = []
        for part in form.parts:
            if part.operation == "pair":
                parts[part.name] = self._evaluate(part.parts[0], scope)
            elif part.operation == "function":
                parts[part.name] = self._evaluate(part, scope.inner())
            else:
                spread.append(self._evaluate(part, scope))
                parts |= spread[-1].parts or {}
        return derived(*(value._replace(parts=None) for value in spread))._replace(parts=parts)

    def _on_member(self, form: Form, scope: Scope) -> Value:
        return self.member(self._evaluate(form.parts[0], scope), form.name, scope.at(form))

    def _on_index(self, form: Form, scope: Scope) -> Value:
        owner, key = self._evaluate(form.parts[0], scope), self._evaluate(form.parts[1], scope)
        if key.is_constant:
            return self.member(owner, key.text, scope.at(form))
        return self._library.any_item(owner, key)

    def _on_import(self, form: Form, scope: Scope) -> Value:
        # A static import from a URL is a dependency, as Deno spells them.
        return NOTHING if "://" in form.name else self.load(form.name, scope.at(form))

    def _on_return(self, form: Form, scope: Scope) -> Value:
        value = self._on_either(form, scope)
        scope.returned = value if scope.returned is None else either(scope.returned, value)
        return NOTHING

    def _on_assign(self, form: Form, scope: Scope) -> Value:
        if form.name == "outer":
            scope.outer_names.add(form.parts[0].name)
            return NOTHING
        value = self._evaluate(form.parts[1], scope).then("Keeps it in a variable", scope.at(form))
        self._bind(form.parts[0], value, scope, form.name == "new")
        return value

    def _on_each(self, form: Form, scope: Scope) -> Value:
        iterable = self._evaluate(form.parts[0], scope)
        items = items_of(iterable)
        if not items or len(items) > _MOST_ITEMS:
            notable = [item for item in items if self._library.is_notable(item)][:_MOST_ITEMS]
            items = [*notable, self._library.element(iterable)]
        results = []
        scope.branches += 1
        for item in items:
            scope.names.pop(form.parts[1].name, None)
            self._bind(form.parts[1], item, scope, True)
            results += [self._evaluate(part, scope) for part in form.parts[2:]]
        scope.branches -= 1
        return listed(results)

    def _on_function(self, form: Form, scope: Scope) -> Value:
        function = Function(form, scope)
        functions = self._functions.setdefault(scope.source.path, {})
        earlier = functions.get(id(form))
        if not earlier or not earlier.results:
            functions[id(form)] = function
        value = Value(definition=function)
        if form.name:
            scope.names[form.name] = value
        return value

    def _on_class(self, form: Form, scope: Scope) -> Value:
        body = scope.inner()
        self._on_test(form, body)
        value = scope.names[form.name] = Value(definition=Class(body.names))
        instance = value._replace(parts={})
        for member in body.names.values():
            if isinstance(member.definition, Function) and member.definition.scope is body:
                member.definition.instance, member.definition.scope = instance, scope
        return value

    def _on_call(self, form: Form, scope: Scope) -> Value:
        target, site = form.parts[0], scope.at(form)
        receiver, method = NOTHING, ""
        if target.operation == "member":
            receiver, method = self._evaluate(target.parts[0], scope), target.name
            is_own = receiver.definition or (receiver.name and receiver.parts is None and not receiver.taints)
            is_own = is_own or (receiver.parts or {}).get(method, NOTHING).definition
            callee = self.member(receiver, method, site) if is_own else Value(name=f"{receiver.name}.{method}")
        else:
            callee = self._evaluate(target, scope)
        arguments, keywords = [], {}
        for part in form.parts[1:]:
            if part.operation == "pair":
                keywords[part.name] = self._evaluate(part.parts[0], scope)
            else:
                arguments.append(self._evaluate(part, scope))
        return self._apply(callee, Call(callee.name, receiver, arguments, keywords, site))

    def _apply(self, callee: Value, call: Call) -> Value:
        definition = callee.definition
        if isinstance(definition, Module) and callee.parts:
            definition = callee.parts.get("exports", NOTHING).definition
        if isinstance(definition, Function):
            # A test file often brings a small runner of its own, which takes a title and a function.
            is_runner = definition.form.name in ("test", "it") and len(call.arguments) == 2
            if is_runner and call.arguments[1].definition and not self._library.is_notable(call.arguments[0]):
                return self._library.call(call._replace(name=definition.form.name))
            arguments = [value.then("Hands it to a function", call.site) for value in call.arguments]
            instance = call.receiver if call.receiver.parts is not None else definition.instance
            return self._enter(definition, arguments, call.keywords, instance)
        if not isinstance(definition, Class):
            return self._library.call(call)
        # Without a constructor it is a record, whose fields take the arguments in order.
        fields = dict(zip(definition.members, call.arguments, strict=False))
        instance = Value(parts=fields | call.keywords, definition=definition)
        for name in _CONSTRUCTORS:
            if isinstance(constructor := definition.members.get(name, NOTHING).definition, Function):
                instance = instance._replace(parts={})
                self._enter(constructor, call.arguments, call.keywords, instance)
        return instance

    def _enter(
        self, function: Function, arguments: list[Value], keywords: dict[str, Value], this: Value | None
    ) -> Value:
        """A function is followed again for arguments that differ, but only a few times for harmless ones."""
        given = [whole(value) for value in (*arguments, *keywords.values(), this or NOTHING)]
        key = (id(this.parts) if this and function.form.name in _CONSTRUCTORS else 0, *map(_signature, given))
        is_notable = any(self._library.is_notable(value) for value in given)
        if key in function.results:
            return function.results[key]
        if function.is_running or len(function.results) >= (_MOST_CALLS if is_notable else _MOST_PLAIN_CALLS):
            return derived(*given[:-1]) if is_notable else NOTHING
        scope = function.scope.inner()
        parameters = function.form.parts
        if this and function.instance and parameters and parameters[0].name in ("self", "cls"):
            arguments = [this, *arguments]
        elif this:
            scope.names["this"] = this
        for place, parameter in enumerate(parameters):
            target = parameter.parts[0] if parameter.operation == "assign" else parameter
            value = arguments[place] if place < len(arguments) else keywords.get(target.name)
            if value is None and target is not parameter:
                value = self._evaluate(parameter.parts[1], function.scope)
            elif value is None and target.name == "kwargs":
                value = Value(parts=dict(keywords))
            self._bind(target, value or NOTHING, scope, True)
        function.is_running = True
        if function.form.body:
            self._evaluate(function.form.body(), scope)
        function.is_running = False
        result = function.results[key] = scope.returned or NOTHING
        return result

    def _bind(self, target: Form, value: Value, scope: Scope, is_new: bool) -> None:
        if target.operation == "name":
            is_local = is_new and target.name not in scope.outer_names
            holder = scope if is_local else scope.holder(target.name) or scope
            earlier = holder.names.get(target.name)
            is_certain = holder is scope and not scope.branches
            holder.names[target.name] = value if is_certain or earlier is None else either(value, earlier)
        elif target.operation in ("member", "index"):
            owner = self._evaluate(target.parts[0], scope)
            key = Value(target.name) if target.operation == "member" else self._evaluate(target.parts[1], scope)
            if owner.parts is not None:
                owner.parts[key.text] = either(value, owner.parts[key.text]) if key.text in owner.parts else value
        elif target.operation == "list":
            for place, part in enumerate(target.parts):
                self._bind(part, (value.parts or {}).get(str(place)) or derived(value), scope, is_new)
        elif target.operation == "map":
            for part in target.parts:
                picked = self.member(value, part.name, scope.at(part)) if part.operation == "pair" else value
                self._bind(part.parts[0] if part.operation == "pair" else part, picked, scope, is_new)
        elif target.operation == "assign":
            self._bind(target.parts[0], value, scope, is_new)


def _signature(value: Value) -> tuple[object, ...]:
    origins = tuple(taint[:2] for taint in value.taints)
    return value.text, value.name, origins, id(value.definition), *(item.text for item in items_of(value)[:10])
