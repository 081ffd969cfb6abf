//! The zoom that the player chooses in a level.

/// The zooms that the keys step through, in window pixels for each map pixel.
const STEPS: [f32; 17] = [
    0.03125, 0.0625, 0.125, 0.25, 0.5, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0, 10.0, 12.0, 16.0,
    24.0,
];

pub(crate) struct ZoomControl {
    /// The zoom that was asked for. With none, the level picks one to suit the window.
    pub chosen: Option<f32>,
    /// Whether to show the whole map, whatever zoom was asked for.
    pub shows_whole_map: bool,
    /// The zoom of the last frame, from which the keys step.
    pub on_screen: f32,
}

impl ZoomControl {
    pub(crate) fn new(chosen: Option<f32>) -> Self {
        Self {
            chosen,
            shows_whole_map: false,
            on_screen: 1.0,
        }
    }

    pub(crate) fn zoom_in(&mut self) {
        let larger = STEPS.into_iter().find(|zoom| *zoom > self.on_screen);
        self.step_to(larger);
    }

    pub(crate) fn zoom_out(&mut self) {
        let smaller = STEPS.into_iter().rfind(|zoom| *zoom < self.on_screen);
        self.step_to(smaller);
    }

    /// `step` is None past either end of the steps.
    fn step_to(&mut self, step: Option<f32>) {
        self.shows_whole_map = false;
        if step.is_some() {
            self.chosen = step;
        }
        // Another press may come before the next frame, and must step on from this one.
        if let Some(chosen) = self.chosen {
            self.on_screen = chosen;
        }
    }
}
