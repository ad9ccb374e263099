use wavesmith::{Extension, extend_isa};

extend_isa!(static MISSING = "../extension/copy.yaml", "absent.yaml");
extend_isa!(static UNREADABLE = "later.yaml", "section.yaml", "rust.dsl");
extend_isa!(static CLASHING = "../extension/version-1.yaml", "../extension/version-1.dsl", "clashes.yaml");
static ILL_TYPED: Extension = extend_isa!("body.yaml");
static UNQUOTED: Extension = extend_isa!(proposal.yaml);

fn main() {
    // A use adds no error of its own.
    CLASHING.install().unwrap();
}
