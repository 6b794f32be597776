# `./dev translations` updates the .po files from the sources.
translations = i18n.gettext(meson.project_name())
