#include "draw/palette.h"

const Palette *
palette_get (bool dark)
{
  static const Palette light_palette = {
    .accent = 0x1c71d8, .window = 0xf4f4f5, .card = 0xffffff, .inset = 0xf8f8f9, .rule = 0xe4e4e7, .link = 0xadb1ba, .text = 0x222226, .dim = 0x68686f,
    .on_strong = 0xffffff, .wall = 0x45434e, .terrain = 0xa9825a, .ramp_low = 0xe2eef6, .ramp_high = 0x4d9dc9,
    .open_afar = 0x9e5800,
    .looks = {
      [LOOK_PLAIN] = { 0x45434e, 0xf3f3f5, 0x222226 },
      [LOOK_OPEN] = { 0xe69f00, 0xfdf1d8, 0x805500 },
      [LOOK_CLOSED] = { 0x1b7fba, 0xdcecf6, 0x0b5f93 },
      [LOOK_PATH] = { 0x007a5a, 0xdcefe9, 0x00694d },
      [LOOK_CURRENT] = { 0xc2318a, 0xfbedf5, 0xa81f73 },
      [LOOK_PRUNED] = { 0x93939b, 0xececee, 0x68686f },
    },
    .fault = { 0xd55e00, 0xfcefe5, 0xb04a00 },
  };
  static const Palette dark_palette = {
    .dark = true, .accent = 0x78aeed,
    .window = 0x222226, .card = 0x2f2f34, .inset = 0x29292d, .rule = 0x414148, .link = 0x6b6e78, .text = 0xf2f2f4, .dim = 0xababb3,
    .on_strong = 0xffffff, .wall = 0x8b8a96, .terrain = 0x8f6a42, .ramp_low = 0x2c4050, .ramp_high = 0x2373a6,
    .open_afar = 0xffc440,
    .looks = {
      [LOOK_PLAIN] = { 0x74737f, 0x3b3b41, 0xf2f2f4 },
      [LOOK_OPEN] = { 0xe6a620, 0x4b3c1b, 0xf6c863 },
      [LOOK_CLOSED] = { 0x2f8bc6, 0x233d50, 0x8cc8ee },
      [LOOK_PATH] = { 0x0d8a68, 0x1c4138, 0x6cd9b8 },
      [LOOK_CURRENT] = { 0xcf4199, 0x462c3e, 0xf59ad2 },
      [LOOK_PRUNED] = { 0x84848d, 0x38383e, 0xababb3 },
    },
    .fault = { 0xe0701a, 0x4a3221, 0xffab6b },
  };

  return dark ? &dark_palette : &light_palette;
}

const Palette *
palette_get_stark (bool dark)
{
  static const Palette light_palette = {
    .stark = true, .accent = 0x0b4aa2,
    .window = 0xf4f4f5, .card = 0xffffff, .inset = 0xf8f8f9, .rule = 0xc4c4ca, .link = 0x62666f, .text = 0x000000, .dim = 0x333338,
    .on_strong = 0xffffff, .wall = 0x1a191e, .terrain = 0xa9825a, .ramp_low = 0xcbe1f0, .ramp_high = 0x58a5cf,
    .open_afar = 0x9c6200,
    .looks = {
      [LOOK_PLAIN] = { 0x1a191e, 0xededf0, 0x000000 },
      [LOOK_OPEN] = { 0x9c6200, 0xffeec4, 0x573800 },
      [LOOK_CLOSED] = { 0x0a5a8c, 0xdcecf6, 0x05426a },
      [LOOK_PATH] = { 0x00573f, 0xdcefe9, 0x004733 },
      [LOOK_CURRENT] = { 0x9c1268, 0xfbedf5, 0x830b56 },
      [LOOK_PRUNED] = { 0x55555c, 0xe6e6e9, 0x333338 },
    },
    .fault = { 0xa63e00, 0xfcefe5, 0x7d2f00 },
  };
  static const Palette dark_palette = {
    .dark = true, .stark = true, .accent = 0x9cc6f7,
    .window = 0x18181b, .card = 0x101012, .inset = 0x1a1a1d, .rule = 0x47474f, .link = 0x8b8e98, .text = 0xffffff, .dim = 0xdcdce2,
    .on_strong = 0xffffff, .wall = 0xb9b8c2, .terrain = 0x7d5a34, .ramp_low = 0x1c3447, .ramp_high = 0x155c8a,
    .open_afar = 0xffc440,
    .looks = {
      [LOOK_PLAIN] = { 0x70707b, 0x2c2c31, 0xffffff },
      [LOOK_OPEN] = { 0xffc440, 0x3d2f0e, 0xffdb8a },
      [LOOK_CLOSED] = { 0x2479b1, 0x142f42, 0xaedcfa },
      [LOOK_PATH] = { 0x0a8362, 0x0e332a, 0x8cefd0 },
      [LOOK_CURRENT] = { 0xcb3391, 0x381c2f, 0xffb8e4 },
      [LOOK_PRUNED] = { 0xadadb6, 0x2c2c31, 0xdcdce2 },
    },
    .fault = { 0xff8a33, 0x3c2413, 0xffc499 },
  };

  return dark ? &dark_palette : &light_palette;
}

Colour
colour_mix (Colour from, Colour to, double amount)
{
  Colour mixed = 0;

  amount = CLAMP (amount, 0, 1);
  for (guint shift = 0; shift < 24; shift += 8)
    mixed |= (Colour) ((from >> shift & 0xff) * (1 - amount) + (to >> shift & 0xff) * amount + 0.5) << shift;
  return mixed;
}
