//! The profiler. There is one for the process, so this is one test.

use sconce::prelude::*;
use sconce::{ErrorKind, profiler};

#[test]
fn it_counts_calls_and_bytes_and_recovers_from_every_way_out() -> Result<()> {
    if std::env::var_os("SCONCE_TEST_CHILD").is_none() {
        let output = sconce_test::this_test()
            .env("SCONCE_TEST_CHILD", "1")
            .output()?;
        assert!(
            String::from_utf8_lossy(&output.stdout).contains("1 passed"),
            "{output:?}"
        );
        assert_eq!(String::from_utf8_lossy(&output.stderr), "");
        return Ok(());
    }
    let x = Tensor::ones([100, 100])?;
    let nested = profiler::profile(|| profiler::profile(|| Ok(())));
    assert!(nested.unwrap_err().to_string().contains("only one"));
    assert_eq!(
        profiler::profile(|| x.select(0, 100)).unwrap_err().kind(),
        ErrorKind::Index
    );
    let panics = || profiler::profile::<()>(|| std::panic::resume_unwind(Box::new(())));
    assert!(std::panic::catch_unwind(panics).is_err());

    let mut weight = x.clone();
    weight.requires_grad_()?;
    let (_, profile) =
        profiler::profile(|| x.linear(&weight, None)?.sin()?.sin()?.sum()?.backward())?;
    let row = |name| {
        profile
            .rows()
            .iter()
            .find(|row| row.name == name)
            .expect(name)
    };
    assert_eq!(
        (row("aten::sin").calls, row("aten::sin").allocated),
        (2, 80_000)
    );
    assert_eq!(
        (row("aten::linear").calls, row("aten::linear").allocated),
        (1, 40_000)
    );
    assert_eq!(row("SinBackward0").calls, 2);
    assert!(row("aten::linear").self_time < row("aten::linear").total_time);
    assert_eq!(
        profile.to_string().lines().count(),
        profile.rows().len() + 1
    );

    let folder = tempfile::tempdir()?;
    for name in ["first.json", "second.json"] {
        profile.save_chrome_trace(folder.path().join(name))?;
        let trace: serde_json::Value =
            serde_json::from_slice(&std::fs::read(folder.path().join(name))?).unwrap();
        let linear = trace["traceEvents"]
            .as_array()
            .unwrap()
            .iter()
            .find(|it| it["name"] == "aten::linear");
        assert_eq!(linear.unwrap()["args"]["shapes"], "[100, 100], [100, 100]");
    }
    let error = profile
        .save_chrome_trace(folder.path().join("no/trace.json"))
        .unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Io);
    Ok(())
}
