//! Imports point one way, toward the pure rules.

use std::{fs, path::Path};

/// Each may use those before it. All may use `domain`, which is a crate and so can use none of them.
const LAYERS: [&str; 4] = ["util", "store", "app", "adapters"];

fn check(folder: &Path, later_layers: &[&str]) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            check(&path, later_layers);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let source = fs::read_to_string(&path).unwrap();
            for layer in later_layers {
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
        check(&Path::new("src").join(layer), &LAYERS[at + 1..]);
    }
}
