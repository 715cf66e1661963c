//! Migrations and the web table are built into the binary, so a new file must cause a rebuild.

fn main() {
    println!("cargo::rerun-if-changed=migrations");
    println!("cargo::rerun-if-changed=src/adapters/web/client");
}
