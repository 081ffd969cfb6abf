//! Charts, songs, judging, and the rhythm mode from its keys to its saves.

// Helpers.
mod field;
mod inputs;
mod scenes;
mod synthesised;
mod timeline;

mod bad_files;
mod charting;
mod command_line;
mod csv;
mod drills;
mod drum;
mod judging;
mod library;
mod menus;
mod osu;
mod players;
mod playing;
mod presets;
mod rates;
mod recordings;
mod resync;
mod runs;
mod saves;
mod scrolling;
mod skins;
mod skipping;
mod song_list;
mod stepmania;
mod tja;
mod writing;
mod writing_osu;
mod writing_sm;
