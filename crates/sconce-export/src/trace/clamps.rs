//! A slice stops at its tensor's ends, so the formula for its size holds only while its bounds keep their order.

use super::sizes::Values;

/// Pairs of numbers whose order decides the size of `start..end` of `size` elements, with the lesser first.
///
/// It is `None` if the trials do not agree on an order.
pub fn orders(
    size: Values,
    start: Option<Values>,
    end: Option<Values>,
) -> Option<Vec<[Values; 2]>> {
    let mut pairs = Vec::new();
    let is_open = |bound: &Values| bound.iter().all(|&it| it == i64::MAX || it == i64::MIN);
    // Whether it counts from the end, and how far.
    let mut distance = |bound: Values| {
        let is_negative = bound[0] < 0;
        let sign = if is_negative { -1 } else { 1 };
        let distance = Vec::from_iter(bound.iter().map(|it| it.saturating_mul(sign)));
        pairs.push([vec![is_negative.into(); size.len()], distance.clone()]);
        pairs.push([distance.clone(), size.clone()]);
        (is_negative, distance)
    };
    let [start, end] = [start, end].map(|it| it.filter(|it| !is_open(it)).map(&mut distance));
    if let (Some(start), Some(end)) = (start, end) {
        let both = (start.1.iter().zip(&end.1)).map(|(a, b)| a.saturating_add(*b));
        let both = both.collect();
        pairs.push(if start.0 == end.0 {
            [start.1, end.1]
        } else {
            [both, size]
        });
    }
    let varies = |values: &Values| values.iter().any(|&it| it != values[0]);
    let is_at_most = |a: &Values, b: &Values| a.iter().zip(b).all(|(a, b)| a <= b);
    let pairs = pairs
        .into_iter()
        .filter(|[a, b]| a != b && (varies(a) || varies(b)));
    pairs
        .map(|[a, b]| match is_at_most(&a, &b) {
            true => Some([a, b]),
            false => is_at_most(&b, &a).then_some([b, a]),
        })
        .collect()
}
