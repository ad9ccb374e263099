//! The hooks that the spec declares under `syntaxes`, `checks` and `conditions`, where each is described.

/// How an immediate operand or a modifier is written. The assembler parses and prints each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Syntax {
    Flag,
    Decimal,
    Hex,
    BitList,
    PaddedBitList,
    ShortBitList,
    HalfList,
    Named,
    Branch,
    OutputModifier,
    DppControl,
    Dpp8,
    BoundControl,
    TruthTable,
    HexBits,
    SmallDecimal,
    Constant,
    WaitCounts,
    DependencyCounts,
    HardwareRegister,
    Message,
    Swizzle,
    GprIndexMode,
    AluDelay,
    Version,
    BufferFormat,
    TemporalHint,
}

/// A limit that spans several operands or modifiers. See `Inst::validate`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Check {
    ConstantBus,
    NarrowConstantBus,
    ReadsM0,
    ReadsVcc,
    FreeLaneSelect,
    WideDpp,
    WholeOverlap,
    ScalarPair,
    DualIssue,
    RegisterBanks,
    SharedBankPort,
    SpareBankPort,
    ScaledOffset,
    ScratchBase,
    EvenData,
    ForeignModifiers,
}

/// What a side of a hazard can ask of an instruction's form and fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Condition {
    Dpp,
    Gds,
    WideData,
    ConstantOffset,
    ShiftedResult,
    HighHalfFromHighHalf,
    ZeroFlagSource,
    SetsVectorSkip,
    LowestBitAlone,
    FreesRegisters,
    OverwritesOwnSource,
    Wave64,
    WritesExec,
    ScalarSource,
}
