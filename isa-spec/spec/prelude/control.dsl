// Branches and hardware registers.

// A branch counts words from the next instruction.
proc branch_target() = pc + u64(i64(target) * 4);

// The operand is a constant id, or M0, which holds a named barrier's id and may hold a new count of its members.
proc barrier_id() -> i32 = if a < 0 { a } else { i32(a[4..0]) };

proc signal() -> bool {
    set_barrier_members(barrier_id(), a[22..16], false);
    signal_barrier(barrier_id())
}

// In MODE
const REGISTER_BANKS = 0xff000;

// The ids of hardware registers
const MODE = 1;
const STATUS = 2;
const SCRATCH_BASE_LO = 20;
const SCRATCH_BASE_HI = 21;
const SCHEDULING_MODE = 26;
const IB_STS2 = 28;
const SHADER_CYCLES_LO = 29;
const SHADER_CYCLES_HI = 30;

// The bits of a hardware register that `simm` selects.
fn selected_bits(simm: u16) -> u32 = u32((u64(2) << simm[15..11]) - 1) << simm[10..6];

proc hardware_register() -> u32 {
    let id = simm[5..0];
    if id == MODE {
        mode
    } else if id == STATUS {
        u32(scc) | u32(exec == 0) << 9 | u32(vcc == 0) << 10
    } else if id == SCRATCH_BASE_LO && has(scratch_base_registers) {
        scratch_base[31..0]
    } else if id == SCRATCH_BASE_HI && has(scratch_base_registers) {
        scratch_base[63..32]
    } else if id == IB_STS2 {
        u32(in_cluster) << 6 | workgroup_in_cluster << 21
    } else if id == SHADER_CYCLES_LO {
        clock()[31..0]
    } else if id == SHADER_CYCLES_HI {
        clock()[63..32]
    } else {
        unmodelled_form();
        0
    }
}

proc set_hardware_register(value: u32) {
    let id = simm[5..0];
    let selected = selected_bits(simm);
    let bits = value << simm[10..6] & selected;
    if id == MODE {
        set_mode(mode & !selected | bits)
    } else if id == SCRATCH_BASE_LO && has(scratch_base_registers) {
        scratch_base[31..0] = scratch_base[31..0] & !selected | bits
    } else if id == SCRATCH_BASE_HI && has(scratch_base_registers) {
        scratch_base[63..32] = scratch_base[63..32] & !selected | bits
    } else if id != SCHEDULING_MODE {
        // The scheduling mode only turns off interlocks that a simulator does not need.
        unmodelled_form()
    }
}
