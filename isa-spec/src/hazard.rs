//! Hazards on one target. `wavesmith_encoding::Hazard` is generated from these, and says what each part means.

#[derive(Debug)]
pub struct Hazard {
    pub name: String,
    pub reason: String,
    pub first: HazardSide,
    pub second: HazardSide,
    pub pair: Option<&'static str>,
    /// For 2, 4, 8 and 16 passes of the first instruction.
    pub distances: [u8; 4],
    pub counts: Option<Vec<String>>,
    /// Indices into `Target::counters`.
    pub waits: Vec<usize>,
    pub or_complete: bool,
    /// An index into `Target::hazards`.
    pub after: Option<usize>,
    pub is_prelude: bool,
    pub across: Vec<String>,
    pub across_when: Vec<String>,
    pub ended_by: Vec<String>,
    pub ended_when: Vec<String>,
    pub ended_by_two: Vec<String>,
    pub once_read_by: Vec<String>,
    pub rewritten_by: Vec<String>,
    pub completed_by: Vec<String>,
    /// The number of a hardware register, and a bit of it.
    pub switch: Option<(u8, u8)>,
    pub replay: bool,
    pub note: Option<String>,
    pub fix: Option<String>,
}

#[derive(Debug)]
pub struct HazardSide {
    /// Members of `Spec::groups`.
    pub groups: Vec<String>,
    pub conditions: Vec<String>,
    pub reads: Vec<Subject>,
    pub writes: Vec<Subject>,
}

/// Some of the registers that an instruction uses.
#[derive(Debug)]
pub enum Subject {
    Scalar,
    Vector,
    Hardware,
    Mask,
    Operand(String),
    /// The number of the first, and how many.
    Scalars(u8, u8),
    HardwareRegister(u8),
}
