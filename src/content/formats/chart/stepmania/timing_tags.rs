//! The tags that set the timing of a song or of one chart.

use super::tags::SimfileTag;
use crate::content::model::chart::Omitted;

/// Timing tags that move no note, but still give a chart timing of its own.
const VISUAL_TAGS: [&str; 6] = [
    "SPEEDS",
    "SCROLLS",
    "TIMESIGNATURES",
    "TICKCOUNTS",
    "COMBOS",
    "LABELS",
];

#[derive(Clone, Copy, Default)]
pub(crate) struct TimingTags<'a> {
    pub offset: Option<SimfileTag<'a>>,
    pub bpms: Option<SimfileTag<'a>>,
    pub stops: Option<SimfileTag<'a>>,
    pub delays: Option<SimfileTag<'a>>,
    pub warps: Option<SimfileTag<'a>>,
    pub fakes: Option<SimfileTag<'a>>,
    pub scrolls: Option<SimfileTag<'a>>,
    pub speeds: Option<SimfileTag<'a>>,
    /// Whether there is a timing tag other than `#OFFSET`.
    has_lists: bool,
}

impl<'a> TimingTags<'a> {
    /// Keeps a tag that moves notes, and adds the name of any other to `omitted`. Empty tags mean nothing.
    pub(crate) fn add_or_omit(&mut self, name: &str, tag: SimfileTag<'a>, omitted: &mut Omitted) {
        if tag.is_empty() {
            return;
        }
        // These are played, but no format is written with them.
        match name {
            "SCROLLS" => self.scrolls = Some(tag),
            "SPEEDS" => self.speeds = Some(tag),
            _ => {}
        }
        let slot = match name {
            "OFFSET" => &mut self.offset,
            "BPMS" => &mut self.bpms,
            "STOPS" | "FREEZES" => &mut self.stops,
            "DELAYS" => &mut self.delays,
            "WARPS" => &mut self.warps,
            "FAKES" => &mut self.fakes,
            _ => {
                self.has_lists |= VISUAL_TAGS.contains(&name);
                omitted.add(&format!("#{name}"));
                return;
            }
        };
        *slot = Some(tag);
        self.has_lists |= name != "OFFSET";
    }

    /// The length of all values together.
    pub(crate) fn bytes(&self) -> usize {
        let tags = [
            self.offset,
            self.bpms,
            self.stops,
            self.delays,
            self.warps,
            self.fakes,
            self.scrolls,
            self.speeds,
        ];
        tags.iter().flatten().map(|tag| tag.raw_value.len()).sum()
    }

    /// The tags that time a chart with these tags of its own. `None` if it simply has the song's timing.
    pub(crate) fn merged_with_song(self, song: &Self) -> Option<Self> {
        if self.has_lists {
            // It inherits only the two values that it cannot do without.
            return Some(Self {
                offset: self.offset.or(song.offset),
                bpms: self.bpms.or(song.bpms),
                ..self
            });
        }
        // StepMania uses the song's lists for a chart that has only an offset.
        Some(Self {
            offset: Some(self.offset?),
            ..*song
        })
    }
}
