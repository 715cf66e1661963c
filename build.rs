//! Migrations are built into the binary, so a new one must cause a rebuild.

fn main() {
    println!("cargo::rerun-if-changed=migrations");
}
