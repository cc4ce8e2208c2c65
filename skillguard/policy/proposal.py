"""What a change does to the policy, and how much of that counts for the change itself.

Settings always come from the base, so an edit to them takes effect once it is merged. Only the allowances that the
change adds can count sooner, and the caller says whether they do.
"""

from typing import NamedTuple

from skillguard.documents.encoding import decode
from skillguard.errors import SkillguardError
from skillguard.model.finding import Allowance
from skillguard.policy.loading import PolicyFile
from skillguard.policy.loosening import listed, loosenings
from skillguard.policy.settings import Policy
from skillguard.snapshot.tree import Snapshot


class Proposal(NamedTuple):
    in_force: Policy
    name: str = ""
    added: tuple[Allowance, ...] = ()
    loosened: tuple[str, ...] = ()

    @property
    def summary(self) -> str:
        return f"This change loosens {self.name}: it {listed(list(self.loosened))}."

    @property
    def backers(self) -> str:
        if self.in_force.approval == "review":
            return "a reviewer with write access, other than the author, approves its last commit"
        return "a person with write access opens it or approves its last commit"

    def accepted(self, why: str) -> Policy:
        """With the added allowances in force."""
        policy = self.in_force._replace(allow=(*self.in_force.allow, *self.added))
        return policy.noting(f"{self.summary} {why}") if self.loosened else policy

    def held(self, why: str) -> Policy:
        """Failing, until a person backs the loosening."""
        return self.in_force._replace(held=self.added, failures=(f"{self.summary} {why}",))

    def for_own_machine(self) -> Policy:
        """Whoever runs a hook could skip it, so their allowances count there, and CI has the last word."""
        return self.accepted(f"A pull request with it is held until {self.backers}.")

    def unverified(self) -> Policy:
        """For a comparison that cannot ask who stands behind the change."""
        if not self.loosened:
            return self.in_force
        next_step = f"`skillguard ci` releases a pull request once {self.backers}; elsewhere, merge the edit first."
        return self.in_force._replace(held=self.added).noting(f"{self.summary} That does not count here. {next_step}")


def of_change(file: PolicyFile, head: Snapshot, base: Snapshot, base_tip: Snapshot | None = None) -> Proposal:
    """`base_tip` is the base branch as it is now: a branch that starts from an old commit gets no old policy."""
    before = _attempt(file, base)
    current = _attempt(file, base_tip) if base_tip else before
    try:
        # A branch may be older than the named file, but must not remove it.
        proposed = file.load(head, must_exist=file.path in base.entries or not base_tip)
    except SkillguardError as error:
        if isinstance(before, SkillguardError) and before.args == error.args:
            fix = "any change can repair it" if isinstance(current, SkillguardError) else "merge the base branch"
            raise SkillguardError(f"{error} (this came from the base; {fix})") from error
        raise
    if isinstance(current, SkillguardError):
        current = _stand_in(file, base_tip or base).noting(f"The base's policy is broken, so defaults apply: {current}")
    if proposed == before:
        return Proposal(current)
    if isinstance(before, SkillguardError):
        before, loosened = current, ["replaces a broken policy, which cannot be compared"]
    else:
        loosened = loosenings(before, proposed)
    if proposed._replace(allow=()) != before._replace(allow=()):
        current = current.noting(f"This change edits {file.name} or its rules. The base's apply until it is merged.")
    kept = tuple(item for item in current.allow if item in proposed.allow or item not in before.allow)
    added = tuple(item for item in proposed.allow if item not in before.allow)
    return Proposal(current._replace(allow=kept), file.name, added, tuple(loosened))


def of_commit(file: PolicyFile, staged: Policy, base: Snapshot) -> Policy:
    """The staged policy gates a commit. If it is looser than the base's, this says what a pull request will need."""
    before = _attempt(file, base)
    if isinstance(before, SkillguardError):
        return staged
    proposal = Proposal(before, file.name, (), tuple(loosenings(before, staged)))
    return staged.noting(*proposal.for_own_machine().notices)


def _attempt(file: PolicyFile, snapshot: Snapshot) -> Policy | SkillguardError:
    try:
        return file.load(snapshot, must_exist=False)
    except SkillguardError as error:
        return error


def _stand_in(file: PolicyFile, broken: Snapshot) -> Policy:
    """The defaults, except that a typing error elsewhere in the file must not lift `approval: review`."""
    try:
        lines = decode(file.content(file.path, broken) or b"").split("\n")
    except SkillguardError:
        lines = []
    needs_review = any("review" in line.partition("#")[0].partition("approval")[2] for line in lines)
    return Policy(approval="review" if needs_review else "author", config=file.config)
