//! A file that cannot run is refused with its cause.

use std::collections::BTreeMap;

use super::*;

#[test]
fn each_error_names_its_cause() -> Result<()> {
    let listed: BTreeMap<String, String> =
        serde_json::from_slice(&std::fs::read(small().join("bad.json"))?).unwrap();
    assert!(listed.len() > 20);
    for (file, words) in listed {
        let error = Program::load(small().join(&file), Device::Cpu)
            .expect_err(&file)
            .to_string();
        assert!(
            error.contains(&file) && error.contains(&words) && error.len() < 1000,
            "{error} lacks: {words}"
        );
    }
    assert!(
        sconce::load(small().join("mlp.pt2"))
            .unwrap_err()
            .to_string()
            .contains("`export::Program::load`")
    );
    Ok(())
}
