//! `reserved.txt` knows every hand-written name that a generated one could collide with.

use std::path::Path;

use sconce_gen::target::Emitter;
use sconce_gen::target::aten::Aten;
use syn::{ImplItem, Item, Type, UseTree};

use crate::support::checkout;

fn exported(tree: &UseTree, names: &mut Vec<String>) {
    match tree {
        UseTree::Path(path) => exported(&path.tree, names),
        UseTree::Group(group) => group.items.iter().for_each(|tree| exported(tree, names)),
        UseTree::Name(name) => names.push(name.ident.to_string()),
        UseTree::Rename(rename) => names.push(rename.rename.to_string()),
        UseTree::Glob(_) => {}
    }
}

#[test]
fn every_hand_written_name_is_reserved() {
    let source = checkout().join("crates/sconce-core/src");
    let (mut functions, mut types) = (Vec::new(), Vec::new());
    for path in sconce_gen::write::files_under(&source, Path::new("")).unwrap() {
        if path.starts_with("generated")
            || path.extension().is_none_or(|extension| extension != "rs")
        {
            continue;
        }
        for item in syn::parse_file(&std::fs::read_to_string(source.join(&path)).unwrap())
            .unwrap()
            .items
        {
            match item {
                Item::Impl(block)
                    if block.trait_.is_none()
                        && matches!(&*block.self_ty, Type::Path(ty) if ty.path.is_ident("Tensor")) =>
                {
                    functions.extend(block.items.iter().filter_map(|item| {
                        match item {
                            ImplItem::Fn(function) => Some(function.sig.ident.to_string()),
                            ImplItem::Macro(must_form) => must_form
                                .mac
                                .tokens
                                .clone()
                                .into_iter()
                                .next()
                                .map(|name| name.to_string()),
                            _ => None,
                        }
                    }));
                }
                Item::Mod(module) if module.ident == "api" => {
                    for item in module.content.iter().flat_map(|(_, items)| items) {
                        if let Item::Use(item) = item {
                            exported(&item.tree, &mut types);
                        }
                    }
                }
                _ => {}
            }
        }
    }
    assert!(functions.contains(&"shape".to_owned()) && types.contains(&"Tensor".to_owned()));
    functions.extend(
        types
            .into_iter()
            .filter(|name| sconce_gen::names::is_type_name(name)),
    );
    functions.retain(|name| !Aten::default().is_reserved(name, false));
    assert!(
        functions.is_empty(),
        "add these to generator/src/target/aten/reserved.txt: {functions:?}"
    );
}
