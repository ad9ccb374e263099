//! Hazards on one target. `wavesmith_encoding::Hazard` is generated from these, and says what each part means.

#[derive(Debug)]
pub struct Hazard {
    pub name: String,
    pub reason: String,
    pub first: HazardSide,
    pub across: Option<String>,
    pub second: HazardSide,
    pub distance: u8,
    /// The group whose instructions count, and the text of one.
    pub separator: Option<(String, String)>,
    pub exact: bool,
}

#[derive(Debug)]
pub struct HazardSide {
    /// A key of `Spec::groups`.
    pub group: String,
    pub with: Option<String>,
    pub reads: Vec<String>,
    pub writes: Vec<String>,
    /// Numbers of scalar registers.
    pub implicitly: Vec<u8>,
}
