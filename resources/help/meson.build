# Each output, and where it is installed.
helps = {
  'starstep.1': get_option('mandir') / 'man1',
  'starstep-cli.1': get_option('mandir') / 'man1',
  'starstep.bash': datadir / 'bash-completion/completions',
  'starstep-cli.bash': datadir / 'bash-completion/completions',
  '_starstep': datadir / 'zsh/site-functions',
  '_starstep-cli': datadir / 'zsh/site-functions',
  'starstep.fish': datadir / 'fish/vendor_completions.d',
  'starstep-cli.fish': datadir / 'fish/vendor_completions.d',
}

from_help = find_program('from-help.py')
help_files = []
foreach name, folder : helps
  help_files += custom_target(
    input: name.endswith('.1') ? name + '.in' : [],
    output: name,
    command: [from_help, name.contains('-cli') ? starstep_cli : starstep, '@OUTPUT@', name.endswith('.1') ? '@INPUT@' : []],
    install: true,
    install_dir: folder,
  )
endforeach
