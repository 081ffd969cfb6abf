//! StepMania's types of chart.

/// The types that are played, with their number of lanes. The first with a number is the default for it.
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

/// What a chart's name ends in to show its type, such as `double`. The usual type adds nothing.
pub(super) fn name_suffix(steps_type: &str) -> &str {
    if steps_type == "dance-single" {
        ""
    } else {
        steps_type.trim_start_matches("dance-")
    }
}
