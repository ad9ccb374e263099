// The declarations of version-1.yaml. Like that file, this one is never edited.

modifier twice: bool;
const ONE = 1;
proc step() -> u32 = if twice { 2 } else { ONE };
fn mean(a, b) = (a + b) * 0.5;
