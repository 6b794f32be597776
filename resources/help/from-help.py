#!/usr/bin/env python3
"""from-help.py PROGRAM OUTPUT [TEMPLATE]: writes a man page or a shell's completion from the program's --help.

OUTPUT's name says which: NAME.1, NAME.bash, _NAME for zsh, or NAME.fish.
"""

import os
import re
import shlex
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

WORD = r"[a-z0-9-]+(?: \(default\))?"
OPTION = re.compile(r"^  (?:(-\w), )?(--[a-z0-9-]+)(?:=(\S+))? +(.+)$", re.M)


@dataclass(frozen=True)
class Option:
    short: str
    name: str
    placeholder: str
    text: str

    @property
    def takes_file(self):
        return bool({"FILE", "OUT", "CMD"} & set(self.placeholder.split("|")))

    @property
    def values(self):
        """The words of a placeholder such as N|end, or of a list such as "a, b or c" that ends the text."""
        if "|" in self.placeholder:
            return [word for word in self.placeholder.split("|") if not word.isupper()]
        listed = re.search(rf"(?:^|(?<!\ba) )((?:{WORD}, )*{WORD} or {WORD})$", self.text)
        return re.split(", | or ", listed[1].replace(" (default)", "")) if listed and self.placeholder else []


@dataclass
class Command:
    name: str  # empty for a program that has no commands
    purpose: str
    usage: str
    summary: str
    options: list

    @property
    def formats(self):
        """What the first argument may be, if it is not a file."""
        listed = re.search(r"^FORMAT is one of (.+)\.$", self.summary, re.M)
        return listed[1].split(", ") if listed else []


def ask(*command):
    # GOption exits from within --help, which a sanitized build would report as leaks.
    english = {**os.environ, "LC_ALL": "C.UTF-8", "LANGUAGE": "en", "ASAN_OPTIONS": "detect_leaks=0"}
    return subprocess.run(command, env=english, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def read_command(program, name="", purpose=""):
    text = ask(program, *name.split(), "--help")
    usage, summary = re.match(r"Usage:\n  (.+?)\n\n(.+?)\n\nHelp Options:", text, re.S).groups()
    return Command(name, purpose, usage, summary, [Option(*fields) for fields in OPTION.findall(text)])


def read_commands(program):
    listed = re.findall(r"^  ([a-z]+) +[A-Z].*  +(.+)$", ask(program, "--help"), re.M)
    return [read_command(program, *row) for row in listed] or [read_command(program)]


def roff(text):
    text = re.sub(r"[^ -~\n]", lambda char: rf"\[u{ord(char[0]):04X}]", text.replace("\\", r"\e").replace("-", r"\-"))
    return re.sub(r"^(?=[.'])", r"\\&", text, flags=re.M)


def roff_options(options):
    for option in options:
        names = ", ".join(rf"\fB{roff(name)}\fR" for name in (option.short, option.name) if name)
        yield ".TP"
        yield names + (rf"=\fI{roff(option.placeholder)}\fR" if option.placeholder else "")
        yield roff(option.text)


def write_man(program, commands, template):
    readers = [command for command in commands if not command.formats]
    shared = [option for option in readers[0].options if all(option in other.options for other in readers)]
    sections = []
    for command in commands:
        sections += [f".SS {roff(command.usage)}", roff(command.summary)]
        sections += roff_options(o for o in command.options if o not in shared or command not in readers)
    fields = {
        "VERSION": ask(program, "--version").split()[-1],
        "COMMANDS": "\n".join(sections),
        "OPTIONS": "\n".join(roff_options(shared)),
    }
    yield re.sub(r"@([A-Z]+)@", lambda field: fields[field[1]], template.read_text("utf-8").rstrip())


def write_bash(name, commands):
    def offer(words):
        return f'mapfile -t COMPREPLY < <(compgen -W {shlex.quote(" ".join(words))} -- "$cur")'

    function = "_" + name.replace("-", "_")
    yield f"{function}() {{\n  local cur prev words cword split\n  _init_completion -s || return"
    if commands[0].name:
        yield f"  if ((cword == 1)); then {offer([c.name for c in commands] + ['--help', '--version'])}; return; fi"
    yield '  case "${words[1]} $prev $cur" in'
    for command in commands:
        head = command.name or "*"
        for option in filter(lambda option: option.placeholder, command.options):
            patterns = " | ".join(f'{head}" {spelling} "*' for spelling in (option.short, option.name) if spelling)
            yield f"  {patterns}) {'_filedir' if option.takes_file else offer(option.values)} ;;"
        yield f'  {head}" "*" -"*) {offer(option.name for option in command.options)} ;;'
        if command.formats:
            yield f'  {head}" {command.name} "*) {offer(command.formats)} ;;'
    yield f"  *) _filedir ;;\n  esac\n}}\ncomplete -F {function} {name}"


def zsh_arguments(command):
    specs = []
    for option in command.options:
        text = re.sub(r"([][:\\])", r"\\\1", option.text)
        action = "_files" if option.takes_file else f"({' '.join(option.values)})" if option.values else " "
        value, joint = (f":{option.placeholder}:{action}", "=") if option.placeholder else ("", "")
        specs += [f"{spelling}[{text}]{value}" for spelling in (option.short, option.name + joint) if spelling]
    if command.formats:
        specs.append(f":format:({' '.join(command.formats)})")
    return "_arguments " + " \\\n    ".join(map(shlex.quote, specs + [":file:_files"]))


def write_zsh(name, commands):
    yield f"#compdef {name}"
    if not commands[0].name:
        yield zsh_arguments(commands[0])
        return
    yield f"local commands=({shlex.join(f'{command.name}:{command.purpose}' for command in commands)})"
    yield "if ((CURRENT == 2)); then _describe command commands; return; fi"
    yield "shift words\n((CURRENT--))\ncase $words[1] in"
    yield from (f"  {command.name}) {zsh_arguments(command)} ;;" for command in commands)
    yield "esac"


def write_fish(name, commands):
    for command in commands:
        complete = ["complete", "-c", name]
        if command.name:
            yield shlex.join(complete + ["-n", "__fish_use_subcommand", "-f", "-a", command.name, "-d", command.purpose])
            complete += ["-n", f"__fish_seen_subcommand_from {command.name}"]
        if command.formats:
            yield shlex.join(complete + ["-n", "__fish_is_nth_token 2", "-f", "-a", " ".join(command.formats)])
        for option in command.options:
            words = ["-l", option.name[2:], "-d", option.text] + (["-s", option.short[1]] if option.short else [])
            if option.placeholder:
                words += ["-r"] if option.takes_file else ["-x", "-a", " ".join(option.values)]
            yield shlex.join(complete + words)


def main(program, output, template=None):
    commands = read_commands(program.resolve())
    if template:
        lines = write_man(program.resolve(), commands, template)
    else:
        lines = {".bash": write_bash, ".fish": write_fish, "": write_zsh}[output.suffix](program.name, commands)
    output.write_text("\n".join(lines) + "\n", "utf-8")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
