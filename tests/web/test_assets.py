"""Minifying must leave what a script means as it was."""

import mimetypes

import httpx
import pytest
import tree_sitter_javascript
from fastapi.testclient import TestClient
from tree_sitter import Language, Parser

from picturespace.course.static import STATIC
from picturespace.web.assets import minify
from picturespace.web.main import create_app
from tests.server import ASSETS

PARSER = Parser(Language(tree_sitter_javascript.language()))


def syntax(script):
    """A script's syntax tree without its comments, as a flat list."""

    def walk(node):
        if node.type != "comment":
            yield node.type if node.children else (node.type, node.text)
            for child in node.children:
                yield from walk(child)
            yield "end"

    root = PARSER.parse(script.encode()).root_node
    assert not root.has_error
    return list(walk(root))


def test_every_script_is_served_smaller_with_the_same_syntax_tree(server):
    paths = sorted(STATIC.rglob("*.js"))
    assert paths
    with httpx.Client(base_url=f"{server}{ASSETS}/") as client:
        for path in paths:
            written = path.read_text("utf-8")
            served = client.get(path.relative_to(STATIC).as_posix()).text
            assert len(served) < len(written)
            assert syntax(served) == syntax(written), (
                f"{path} was changed by rjsmin, which takes the spaces out of a template literal "
                "that is inside another. If it has one, give the inner literal a name of its own."
            )


@pytest.mark.parametrize(
    "value",
    [
        '"photos/**/*.png"',
        '"photos/**"',
        '"https://school.example // and more"',
        "`two\n    // lines /* of */ ${text}`",
        r"/\/\*  [*/]/",
    ],
)
def test_what_only_looks_like_a_comment_survives(value):
    script = f"const first = {value};\n/** A real one. */\nconst second = 2;\n"
    assert minify(script, ".js") == f"const first={value};const second=2;"


def test_the_comparison_sees_a_space_lost_from_a_nested_template():
    assert syntax("say(`${n ? `, of ${n}` : ''}`)") != syntax("say(`${n ? `,of ${n}` : ''}`)")


def test_the_api_page_gets_its_script_where_the_system_calls_scripts_plain_text():
    mimetypes.add_type("text/plain", ".js")
    answer = TestClient(create_app()).get("/swagger/swagger-ui-bundle.js")
    assert answer.headers["content-type"].startswith("text/javascript")
