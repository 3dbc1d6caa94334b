//! Random formulas have the values that Python gives them, and no text panics the parser.

#[allow(dead_code, unused_imports, reason = "only the crate needs all of it")]
#[path = "../../../sconce-export/src/formula/mod.rs"]
mod formula;

use formula::{Formula, Number};

fn random(rng: &mut fastrand::Rng, depth: u32) -> String {
    let choice = rng.u32(..if depth == 0 { 2 } else { 12 });
    let pick = |rng: &mut fastrand::Rng, words: &'static str| {
        rng.choice(Vec::from_iter(words.split(' '))).unwrap()
    };
    let mut part = || random(&mut rng.fork(), depth.saturating_sub(1));
    let [a, b, c] = if choice < 2 {
        Default::default()
    } else {
        [part(), part(), part()]
    };
    match choice {
        0 => rng.i32(-9..10).to_string(),
        1 => pick(rng, "0.5 2.25 1e+01 7 64 L['x'].size()[0]").into(),
        2..=6 => format!("{a} {} {b}", pick(rng, "+ - * / // %")),
        7 => format!("(({a}) {} ({b}))", pick(rng, "== != < <= > >= and or")),
        8 => format!(
            "{}({a})",
            pick(rng, "abs round math.floor math.ceil math.trunc -")
        ),
        9 => format!("{}({a}, {b})", pick(rng, "max min")),
        10 => format!("({a} if not {b} else {c})"),
        _ => format!(
            "({})",
            pick(rng, "-2**2 2**-1 2**3**2 5<<2 -9>>1 6&3|8 6^3")
        ),
    }
}

#[test]
fn values_are_pythons() {
    const SCRIPT: &str = "
import math, sys, types
L = {'x': types.SimpleNamespace(size=lambda: [5])}
for text in sys.argv[1:]:
    try: print(float(eval(text)))
    except ZeroDivisionError: print(None)";
    let mut rng = fastrand::Rng::with_seed(0);
    let texts = Vec::from_iter((0..2000).map(|_| random(&mut rng, 3)));
    let output = sconce_test::python()
        .args(["-c", SCRIPT])
        .args(&texts)
        .output()
        .unwrap();
    let values = Vec::from_iter(
        str::from_utf8(&output.stdout)
            .unwrap()
            .lines()
            .map(|line| line.parse::<f64>().ok()),
    );
    assert_eq!(values.len(), texts.len());
    for (text, wanted) in texts.iter().zip(values) {
        assert_eq!(
            Formula::parse(text)
                .unwrap()
                .value(|_| Some(Number::Int(5)))
                .map(Number::float),
            wanted,
            "{text}"
        );
    }
}

#[test]
fn damaged_text_is_an_error_or_a_formula() {
    let (mut rng, mut read) = (fastrand::Rng::with_seed(1), 0);
    for _ in 0..20_000 {
        let mut text = random(&mut rng, 3);
        let start = rng.usize(..text.len());
        let noise = [
            "",
            "(",
            ")",
            "'",
            "é",
            "**",
            "[",
            ",",
            "99999999999999999999",
            "Symbol('s')",
            " if ",
        ];
        text.replace_range(
            start..rng.usize(start..=text.len().min(start + 3)),
            rng.choice(noise).unwrap(),
        );
        if let Ok(formula) = Formula::parse(&text) {
            formula.value(|_| Some(Number::Int(i128::MIN)));
            read += usize::from(!formula.text().is_empty());
        }
    }
    assert!(read > 1000);
}
