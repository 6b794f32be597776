resources = import('gnome').compile_resources('resources', 'starstep.gresource.xml', source_dir: ['.', '../ui'])
