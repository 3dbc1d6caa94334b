//! Brings the calls of checks that a released `shim/checks.h` declared up to date.

/// The field `check` as it would be written today, unless nothing is left of it.
pub(super) fn checks(field: String) -> Option<String> {
    let calls = || field.split_terminator(';').map(str::trim);
    if calls().all(|call| today(call).is_none()) {
        return Some(field);
    }
    let calls = calls().map(|call| today(call).unwrap_or_else(|| call.to_owned()));
    let calls: Vec<String> = calls.filter(|call| !call.is_empty()).collect();
    (!calls.is_empty()).then(|| calls.join("; "))
}

fn today(call: &str) -> Option<String> {
    let (name, arguments) = call.strip_suffix(')')?.split_once('(')?;
    Some(match (name, &Vec::from_iter(arguments.split(','))[..]) {
        // What these refused is now fixed in every result.
        ("sparse_blocks", [_]) => String::new(),
        ("sparse_addend", [_, _]) => format!("sparse_offset({arguments})"),
        ("same_world", _) => format!("both_or_neither_meta({arguments})"),
        // With the strictest of the modes that it was not told.
        ("sampling_grid", [input, grid, padding]) => {
            format!("sampling_grid({input},{grid}, 0,{padding}, true)")
        }
        _ => return None,
    })
}
