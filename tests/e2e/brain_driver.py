"""Works the brain editor with the real mouse and keys, for any test that builds a brain."""

import re

from editor_driver import text_of, until, xdotool

GRAPH = "Brain graph"
TREE = "Behaviour tree"


class Brain:
    """The brain, or the dialogue, whose page is in front. Cards go by their accessible names:
    "patrol", "patrol → chase", "wait 1 s". `board` is GRAPH or TREE."""

    def __init__(self, editor):
        self.editor = editor
        self.boards = {}

    @classmethod
    def create(cls, editor, name):
        """Makes one with the state "idle"."""
        editor.run("New Brain")
        editor.wait_for_keys("New Brain")
        editor.type_into("Name", name)
        editor.keys("Return")
        editor.wait_for_keys(f"{name}.brain")
        brain = cls(editor)
        brain.card("idle")
        return brain

    def board(self, board):
        if board not in self.boards:
            self.boards[board] = self.editor.find(board, "tree")
        return self.boards[board]

    def cards(self, board=GRAPH):
        try:
            return [(card.name, card) for card in self.board(board) if card is not None]
        except self.editor.gone:
            return []

    def names(self, board=GRAPH):
        return sorted(name for name, _ in self.cards(board))

    def card(self, name, board=GRAPH):
        return until(
            lambda: [card for own, card in self.cards(board) if own == name], f"the card {name}"
        )[0]

    def wait_until_gone(self, name, board=GRAPH):
        until(lambda: name not in self.names(board), f"{name} to go")

    def wait_for(self, name, pattern, board=GRAPH):
        """Waits for a card's description, which holds its status, reason, marks and fault."""

        def described():
            card = self.card(name, board)
            card.clear_cache()
            return re.search(pattern, card.description) and card.description

        return until(described, f"{name} to say {pattern}")

    def is_selected(self, name, board=GRAPH):
        return self.card(name, board).getState().contains(self.editor.atspi.STATE_SELECTED)

    def wait_until_selected(self, name, board=GRAPH):
        until(lambda: self.is_selected(name, board), f"{name} to be selected")

    def place(self, name, board=GRAPH, across=0.5, down=0.5):
        x, y, width, height = self.editor.box(self.card(name, board))
        return x + round(width * across), y + round(height * down)

    def spot(self, across, down, board=GRAPH):
        """A point of a board, by shares of its size."""
        x, y, width, height = self.editor.box(self.board(board))
        return x + round(width * across), y + round(height * down)

    def port(self, state):
        x, y, width, _ = self.editor.box(self.card(state))
        return x + width, y + round(width / 10)

    def drag(self, start, end):
        middle = [(a + b) // 2 for a, b in zip(start, end)]
        xdotool("mousemove", *start, "sleep", 0.1, "mousedown", 1, "sleep", 0.1)
        xdotool("mousemove", *middle, "sleep", 0.1, "mousemove", *end, "sleep", 0.2, "mouseup", 1)

    def double_click(self, point):
        xdotool("mousemove", *point, "sleep", 0.1, "click", "--repeat", 2, "--delay", 60, 1)

    def select(self, name, board=GRAPH):
        xdotool("mousemove", *self.place(name, board), "sleep", 0.05, "click", 1)
        self.wait_until_selected(name, board)

    def answer(self, prompt, text):
        """Types into the question that has popped up."""
        entry = self.editor.find(prompt, "text")
        until(lambda: entry.getState().contains(self.editor.atspi.STATE_FOCUSED), prompt)
        xdotool("type", "--delay", 5, "--", text)
        until(lambda: text_of(entry) == text, f"{prompt} to hold {text}")
        self.editor.keys("Return")

    def add_state(self, name, across, down):
        self.double_click(self.spot(across, down))
        self.answer("Name of the new state", name)
        self.wait_until_selected(name)

    def connect(self, start, end):
        self.drag(self.port(start), self.place(end))
        self.wait_until_selected(f"{start} → {end}")

    def add_condition(self, kind):
        """To the selected arrow."""
        self.editor.click("Add Condition…", "push button")
        self.answer("Add a condition", kind)
        self.editor.find(f"Remove {kind}", "push button")

    def open_nodes(self, state):
        self.double_click(self.place(state))
        self.wait_until_selected(state, TREE)

    def add_node(self, kind, title):
        """Into the selected node, or else after it. `title` is what it will be called."""
        self.editor.keys("a")
        self.answer("Add a node", kind)
        until(
            lambda: any(
                name == title and card.getState().contains(self.editor.atspi.STATE_SELECTED)
                for name, card in self.cards(TREE)
            ),
            f"the new node {title}",
        )

    def drag_from_palette(self, kind, end):
        self.editor.type_into("Find a node", kind)
        x, y, width, height = self.editor.box(
            self.editor.find(re.compile(f"^{kind}, "), "list item")
        )
        self.drag((x + width // 2, y + height // 2), end)

    def set_field(self, name, text):
        """Leaves the keyboard with the board."""
        self.editor.type_into(name, text)
        self.editor.keys("Return", "Escape")

    def toggle_breakpoint(self, name, board=GRAPH):
        self.select(name, board)
        self.editor.keys("b")
