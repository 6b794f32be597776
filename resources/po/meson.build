# `./dev translations` writes POTFILES, and then updates the .po files from the sources.
translations = i18n.gettext(meson.project_name(), preset: 'glib', args: ['--add-comments=Translators', '--add-location=file'])
