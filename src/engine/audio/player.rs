//! The game's side of the one track that plays: where it is on the timeline, and how to move it.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{Receiver, Sender, channel};

use super::clock::Clock;
use super::deck::MusicChannel;
use super::link::{Command, GameEnd};
use super::{Cue, SampleBank, frame_at, worker};
use crate::base::{Diagnostic, Micros};

/// A track, and the device time at which its cue is heard.
pub(super) struct Playing {
    pub cue: Cue,
    /// None while it is paused.
    pub anchor: Option<Micros>,
}

impl Playing {
    /// The track's own time at a device time.
    pub(super) fn time_at(&self, device_time: Micros) -> Micros {
        self.cue.start
            + self.anchor.map_or(Micros::ZERO, |anchor| {
                (device_time - anchor).scaled(self.cue.rate)
            })
    }
}

/// How a track comes in and goes out.
#[derive(Clone, Copy)]
pub(super) struct Fades {
    pub fade_in: Micros,
    pub fade_out: Micros,
}

/// Talks to the mixer, if there is one, and keeps the clock.
pub(super) struct Player {
    link: Option<GameEnd>,
    pub clock: Clock,
    bank: SampleBank,
    problem_sender: Sender<Diagnostic>,
    pub diagnostics: Receiver<Diagnostic>,
}

impl Player {
    pub(super) fn new(link: Option<GameEnd>) -> Self {
        let (problem_sender, diagnostics) = channel();
        Self {
            link,
            clock: Clock::new(),
            bank: SampleBank::default(),
            problem_sender,
            diagnostics,
        }
    }

    pub(super) fn update(&mut self, now: Micros) {
        let Some(link) = &mut self.link else { return };
        while link.spent.pop().is_ok() {}
        while let Ok(report) = link.reports.pop() {
            self.clock.observe(report);
        }
        self.clock.steer(now);
        link.offset
            .store((self.clock.device_time(now) - now).0, Relaxed);
    }

    /// The ring fills only if nobody runs the mixer, and then there is nobody to hear what is dropped.
    pub(super) fn send(&mut self, command: Command) {
        if let Some(link) = &mut self.link {
            _ = link.commands.push(command);
        }
    }

    /// Replaces whatever is heard by `playing`, or by silence if that is paused.
    pub(super) fn start(&mut self, playing: &Playing, fades: Fades) {
        self.send(Command::Stop);
        let (Some(link), Some(anchor)) = (&mut self.link, playing.anchor) else {
            return;
        };
        while link.spent.pop().is_ok() {}
        if !link.commands.is_abandoned() && !link.commands.is_full() {
            let feed = worker::spawn(
                playing.cue.clone(),
                self.bank.clone(),
                self.problem_sender.clone(),
            );
            self.send(Command::Play(MusicChannel::new(
                feed,
                frame_at(anchor),
                fades.fade_in,
                fades.fade_out,
            )));
        }
    }
}
