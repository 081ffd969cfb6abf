//! Fractions of counts.

/// `count` out of `total`, or 0 if the total is 0.
pub(crate) fn fraction(count: usize, total: usize) -> f32 {
    count as f32 / total.max(1) as f32
}

/// The fraction of `answers` that are true.
pub(crate) fn fraction_true(answers: impl IntoIterator<Item = bool>) -> f32 {
    let mut count = 0;
    let mut total = 0;
    for answer in answers {
        count += usize::from(answer);
        total += 1;
    }
    fraction(count, total)
}
