resources = gnome.compile_resources('resources', 'starstep.gresource.xml', source_dir: ['.', '../ui'])

subdir('desktop')
subdir('po')
