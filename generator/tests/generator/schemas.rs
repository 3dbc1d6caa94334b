//! A parsed schema prints back to its input.

use fastrand::Rng;
use sconce_gen::schema::{Argument, Literal, Return, Schema, Suffix, Type};

use crate::support::{checked_in, real};

#[test]
fn every_overload_of_the_newest_release_round_trips_and_has_its_entry() {
    let (file, _) = checked_in();
    let newest = *file.releases.last().unwrap();
    let header = std::fs::read_to_string(real(newest).declarations()).unwrap();
    let mut declared = Vec::new();
    for (_, comment) in header.lines().filter_map(|line| line.split_once("// {")) {
        let json: serde_json::Value = serde_json::from_str(&format!("{{{comment}")).unwrap();
        let text = json["schema"]
            .as_str()
            .unwrap()
            .strip_prefix("aten::")
            .unwrap();
        assert_eq!(text.parse::<Schema>().unwrap().to_string(), text);
        declared.push(text.to_owned());
    }
    let mut listed: Vec<String> = file
        .entries
        .iter()
        .filter_map(|entry| Some(entry.schema_in(newest)?.to_string()))
        .collect();
    listed.sort();
    declared.sort();
    assert!(declared.len() > 3000);
    assert_eq!(listed, declared);
}

fn pick(rng: &mut Rng, words: &[&str]) -> String {
    (*rng.choice(words).unwrap()).to_owned()
}

fn random_type(rng: &mut Rng) -> Type {
    let suffix = |rng: &mut Rng| match rng.u8(..4) {
        0 => Suffix::Optional,
        1 => Suffix::List(None),
        2 => Suffix::List(Some(rng.u32(..100))),
        _ => Suffix::Note(pick(
            rng,
            &["a", "b!", "a -> *", "a! -> a|b", "str, Tensor(a)[]"],
        )),
    };
    Type {
        base: pick(
            rng,
            &[
                "Tensor",
                "int",
                "SymInt",
                "Dict",
                "__torch__.torch.classes.Packed",
            ],
        ),
        suffixes: (0..rng.usize(..4)).map(|_| suffix(rng)).collect(),
    }
}

fn random_schema(rng: &mut Rng) -> Schema {
    const NAMES: &[&str] = &["self", "A", "_x", "dim0", "__and__", "add_"];
    const DEFAULTS: &[&str] = &[
        "None",
        "-1",
        "1e-05",
        "[]",
        "[-2,-1]",
        "[0, 1]",
        "Mean",
        "'a, b)'",
        r#""\"'\\""#,
        "\"\"",
    ];
    let (count, star) = (rng.usize(..6), rng.usize(..8));
    let argument = |index| Argument {
        ty: random_type(rng),
        name: pick(rng, NAMES),
        default: rng.bool().then(|| pick(rng, DEFAULTS)),
        keyword_only: index >= star,
    };
    let arguments = (0..count).map(argument).collect();
    let returns: Vec<Return> = (0..rng.usize(..4))
        .map(|_| Return {
            ty: random_type(rng),
            name: rng.bool().then(|| pick(rng, NAMES)),
        })
        .collect();
    Schema {
        op: pick(rng, NAMES),
        overload: pick(rng, &["", "Tensor", "out_"]),
        arguments,
        parenthesized: returns.len() != 1 || rng.bool(),
        returns,
    }
}

#[test]
fn random_schemas_round_trip() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..5000 {
        let schema = random_schema(&mut rng);
        assert_eq!(schema.to_string().parse(), Ok(schema));
    }
}

#[test]
fn a_damaged_schema_is_refused_or_reads_as_it_prints() {
    let mut rng = Rng::with_seed(2);
    let mut refused = 0;
    for _ in 0..20_000 {
        let mut text: Vec<char> = random_schema(&mut rng).to_string().chars().collect();
        let at = rng.usize(..text.len());
        match rng.u8(..3) {
            0 => drop(text.remove(at)),
            1 => text.truncate(at),
            _ => text.insert(
                at,
                *rng.choice(&['(', ')', '[', '"', '\\', ',', '*', ' ', '=', 'é'])
                    .unwrap(),
            ),
        }
        match text.into_iter().collect::<String>().parse::<Schema>() {
            Ok(schema) => assert_eq!(schema.to_string().parse(), Ok(schema)),
            Err(_) => refused += 1,
        }
    }
    assert!(refused > 5000, "{refused}");
}

#[test]
fn defaults_read_as_their_values() {
    for (text, value) in [
        ("1e-05", Literal::Float(0.00001)),
        ("-100", Literal::Int(-100)),
        ("[-2,-1]", Literal::Ints(vec![-2, -1])),
        ("[]", Literal::Ints(vec![])),
        (r#""\"'\\""#, Literal::Str(r#""'\"#.to_owned())),
        (r#"'"\'\\'"#, Literal::Str(r#""'\"#.to_owned())),
        ("long", Literal::Name("long".to_owned())),
        ("inf", Literal::Name("inf".to_owned())),
    ] {
        assert_eq!(Literal::parse(text), value, "{text}");
    }
}
