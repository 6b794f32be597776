id: io.github.starstep.Starstep
runtime: org.gnome.Platform
runtime-version: '50'
sdk: org.gnome.Sdk
command: starstep

# A display and nothing else: files come through the portal.
finish-args:
  - --socket=wayland
  - --socket=fallback-x11
  - --share=ipc
  - --device=dri

cleanup:
  - /include
  - /lib/pkgconfig
  - '*.a'

modules:
  - name: lua
    buildsystem: simple
    build-commands:
      - make -C src -j "$FLATPAK_BUILDER_N_JOBS" a CC=cc SYSCFLAGS=-DLUA_USE_POSIX MYCFLAGS="$CFLAGS -fPIC"
      - install -Dm644 -t /app/lib src/liblua.a
      - install -Dm644 -t /app/include src/lua.h src/luaconf.h src/lualib.h src/lauxlib.h
      - install -Dm644 -t /app/lib/pkgconfig lua5.4.pc
      - install -Dm644 -t /app/share/licenses/lua doc/readme.html
    sources:
      - type: archive
        url: https://www.lua.org/ftp/lua-5.4.9.tar.gz
        sha256: 2335b6c582a52654f94612bf10d2f4672805d05329aa6568b1d8cd9e5c6fb8e6
      - type: inline
        dest-filename: lua5.4.pc
        contents: |
          Name: Lua
          Description: The Lua language
          Version: 5.4.9
          Cflags: -I/app/include
          Libs: -L/app/lib -llua -lm

  # Starstep runs two of its programs: dot to lay out, and gvpr to read DOT. Neither has to draw.
  - name: graphviz
    buildsystem: cmake-ninja
    builddir: true
    config-opts:
      - -DCMAKE_BUILD_TYPE=RelWithDebInfo
      - -DBUILD_SHARED_LIBS=OFF
      - -DENABLE_LTDL=OFF
      - -DENABLE_SWIG=OFF
      - -DENABLE_TCL=OFF
      - -DWITH_GDK=OFF
      - -DWITH_GVEDIT=OFF
      - -DWITH_SMYRNA=OFF
      - -DWITH_WEBP=OFF
      - -DCMAKE_DISABLE_FIND_PACKAGE_CAIRO=ON
      - -DCMAKE_DISABLE_FIND_PACKAGE_GD=ON
      - -DCMAKE_DISABLE_FIND_PACKAGE_PANGOCAIRO=ON
    make-args: [dot, gvpr-bin]
    no-make-install: true
    post-install:
      - install -D -t /app/bin cmd/dot/dot cmd/gvpr/gvpr
      - install -Dm644 -t /app/share/licenses/graphviz ../LICENSE
    sources:
      - type: git
        url: https://gitlab.com/graphviz/graphviz.git
        tag: 14.1.4
        commit: 2999716988bc5f262cd20c662f9495431cd853d6
        disable-submodules: true

  - name: starstep
    buildsystem: meson
    config-opts:
      - -Doldest_gcc=15
      - -Dtests=false
    post-install:
      - install -Dm644 -t /app/share/licenses/starstep ../LICENSE
    sources:
      - type: dir
        path: ..
        skip: [.git, .flatpak-builder, build, build-flatpak, build-sanitized]
