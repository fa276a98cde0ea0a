"""Between text and tokens."""

import datetime
import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NoReturn

from .errors import Error, explained, needing_extra

Messages = Sequence[Mapping[str, Any]]


def _refuse(message: str) -> NoReturn:
    raise Error(f"the chat template refuses these messages: {message}")


class Tokenizer:
    def __init__(self, file: Path, facts: Mapping[str, Any]) -> None:
        if not file.exists():
            raise Error("the model has no tokenizer, so it takes only token numbers")
        with needing_extra():
            import tokenizers
        with explained(f"cannot load '{file}'"):
            self._tokenizer = tokenizers.Tokenizer.from_file(str(file))
        self._tokenizer.no_truncation()
        self._tokenizer.no_padding()
        self.chat_template: str | None = facts["chat_template"]
        self._special_tokens = facts["special_tokens"]

    def encode(self, prompt: str | Messages) -> list[int]:
        """Messages go through the chat template, which then opens the assistant's turn."""
        with explained("cannot encode the prompt"):
            if isinstance(prompt, str):
                return self._tokenizer.encode(prompt).ids
            return self._tokenizer.encode(self._render(prompt), add_special_tokens=False).ids

    def _render(self, messages: Messages) -> str:
        if not self.chat_template:
            raise Error("the model has no chat template; give it a string to complete")
        from jinja2.sandbox import ImmutableSandboxedEnvironment

        # The settings and names that templates expect.
        jinja = ImmutableSandboxedEnvironment(
            trim_blocks=True, lstrip_blocks=True, extensions=["jinja2.ext.loopcontrols"]
        )
        jinja.filters["tojson"] = lambda x, **how: json.dumps(x, **{"ensure_ascii": False} | how)
        return jinja.from_string(self.chat_template).render(
            messages=messages,
            tools=None,
            documents=None,
            add_generation_prompt=True,
            raise_exception=_refuse,
            strftime_now=datetime.datetime.now().strftime,
            **self._special_tokens,
        )

    def decode(self, tokens: Sequence[int]) -> str:
        return self._tokenizer.decode(list(tokens), skip_special_tokens=False)

    def stream(self, before: Sequence[int], tokens: Iterable[int]) -> Iterator[str]:
        """The text that `tokens` add. A character may take several tokens, and is held till whole."""
        # Some tokenizers drop the space that starts a text, so each token is decoded after others.
        context, held = list(before[-8:]), []
        for token in tokens:
            held.append(token)
            if not (text := self.decode(context + held)).endswith("\ufffd"):
                yield text[len(self.decode(context)) :]
                context, held = held, []
        if held:
            yield self.decode(context + held)[len(self.decode(context)) :]
