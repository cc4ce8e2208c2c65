"""The few forms that Python and JavaScript are both reduced to, and what their front ends share."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Literal, NamedTuple

from skillguard.detect.flows.engine import OutOfBudget

if TYPE_CHECKING:
    from tree_sitter import Node

Operation = Literal[
    "text",  # a constant, in `name`
    "name",
    "member",  # parts[0].name
    "index",  # parts[0][parts[1]]
    "call",  # parts[0](*parts[1:]); a keyword argument is a pair
    "join",  # concatenation, with `name` between the parts
    "either",
    "list",
    "map",  # of pairs, and of values that are spread into it
    "pair",  # name: parts[0]
    "assign",  # parts[0] = parts[1]; `name` is "new" where it declares a variable
    "each",  # one item of parts[0] is assigned to parts[1], then the other parts run
    "function",  # the parameters are the parts
    "class",
    "import",
    "return",
    "branch",  # parts that may not run
    "block",  # parts that run in order; its value derives from all of them
    "test",  # the same, but its value says nothing of them
]

_MOST_DEPTH = 160


class Form(NamedTuple):
    operation: Operation
    start: int = 0
    end: int = 0
    name: str = ""
    parts: "tuple[Form, ...]" = ()
    body: "Callable[[], Form] | None" = None
    """A function's body, which is reduced only if it is followed."""


EMPTY = Form("test")


class FrontEnd:
    """A node of type T is reduced by the method `on_T`; without one, by what the class's tables say."""

    plain: "dict[str, Operation]"

    def __init__(self, code: bytes) -> None:
        self._code = code
        self._depth = 0
        self._handlers = {name[3:]: getattr(self, name) for name in dir(self) if name.startswith("on_")}

    def reduce(self, node: "Node | None") -> Form:
        if node is None:
            return EMPTY
        kind = node.type
        if kind == "identifier":
            return Form("name", node.start_byte, node.end_byte, self.text(node))
        self._depth += 1
        if self._depth > _MOST_DEPTH:
            raise OutOfBudget
        handler = self._handlers.get(kind)
        form: Form = handler(node) if handler else self._by_table(node, kind)
        self._depth -= 1
        return form

    def field(self, node: "Node", name: str) -> Form:
        return self.reduce(node.child_by_field_name(name))

    def children(self, node: "Node | None") -> list[Form]:
        return [self.reduce(child) for child in node.named_children if child.type != "comment"] if node else []

    def text(self, node: "Node | None") -> str:
        return self._code[node.start_byte : node.end_byte].decode(errors="replace") if node else ""

    def between(self, start: int, end: int) -> str:
        return self._code[start:end].decode(errors="replace")

    def form(self, operation: Operation, node: "Node", parts: Iterable[Form] = (), name: str = "") -> Form:
        return Form(operation, node.start_byte, node.end_byte, name, tuple(parts))

    def function(self, node: "Node", parameters: list[Form], returns_body: bool) -> Form:
        reduced: list[Form] = []

        def body() -> Form:
            if not reduced:
                form = self.field(node, "body")
                reduced.append(self.form("return", node, [form]) if returns_body else form)
            return reduced[0]

        return self.form("function", node, parameters, self.text(node.child_by_field_name("name")))._replace(body=body)

    def chain(self, node: "Node") -> tuple[str, list[Form]]:
        """An operator and its operands. A long `a + b + c + ...` is taken in a loop, as it nests deeply."""
        operator = self.text(node.child_by_field_name("operator"))
        operands: list[Form] = []
        left: Node | None = node
        while left and left.type == node.type and self.text(left.child_by_field_name("operator")) == operator:
            operands.append(self.field(left, "right"))
            left = left.child_by_field_name("left")
        return operator, [self.reduce(left), *reversed(operands)]

    def _by_table(self, node: "Node", kind: str) -> Form:
        operation = self.plain.get(kind, "block")
        if operation == "text" or operation == "name":
            return self.form(operation, node, name=self.text(node))
        if not node.named_child_count and operation != "list" and operation != "map":
            return EMPTY
        parts = self.children(node)
        return parts[0] if operation == "block" and len(parts) == 1 else self.form(operation, node, parts)
