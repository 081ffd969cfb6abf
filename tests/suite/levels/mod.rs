//! Understanding a level, and the designer's tools.

mod bad_settings;
mod commands;
mod drawn;
mod foreign;
mod foreign_folders;
mod hero_settings;
mod names;
mod playthrough;
mod points;
mod project;
mod random_ways;
mod settings;
mod starts;
mod verdicts;
mod views;
mod ways;
mod ways_on_the_beat;
mod ways_through_rooms;
mod ways_with_moves;
mod ways_with_wiring;
