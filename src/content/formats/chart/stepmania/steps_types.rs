//! StepMania's types of chart.

/// The types that are played, with their number of lanes. The first with a number is the one that is written.
pub(super) const STEPS_TYPES: [(&str, usize); 8] = [
    ("dance-single", 4),
    ("dance-solo", 6),
    ("dance-double", 8),
    ("dance-threepanel", 3),
    ("pump-single", 5),
    ("pump-halfdouble", 6),
    ("pump-double", 10),
    ("kb7-single", 7),
];
