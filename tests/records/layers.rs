//! Imports point one way, toward the pure rules.

use std::{fs, path::Path};

/// Each may use those before it. All may use `domain`, which is a crate and so can use none of them.
const LAYERS: [&str; 4] = ["util", "store", "app", "adapters"];

fn check(folder: &Path, forbidden: &[&str], exempt: &str) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            check(&path, forbidden, exempt);
        } else if path.extension().is_some_and(|extension| extension == "rs")
            && path != Path::new(exempt)
        {
            let source = fs::read_to_string(&path).unwrap();
            for layer in forbidden {
                let mut starts =
                    ["crate::", "{", " "].into_iter().map(|before| format!("{before}{layer}::"));
                assert!(
                    !starts.any(|start| source.contains(&start)),
                    "{} uses {layer}",
                    path.display()
                );
            }
        }
    }
}

#[test]
fn no_layer_uses_a_later_one() {
    for (at, layer) in LAYERS.iter().enumerate() {
        check(&Path::new("src").join(layer), &LAYERS[at + 1..], "");
    }
}

/// The one file that is exempt opens the database, and hands it to the node.
#[test]
fn adapters_reach_the_store_only_through_use_cases() {
    check(Path::new("src/adapters"), &["store"], "src/adapters/cli/database.rs");
}
