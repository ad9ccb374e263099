; Accesses this narrow may be relaxed atomics, so the missing wait is only a note.
; targets: gfx1250
; workgroups: 2
; note: race
; help: `s_wait_storecnt 0` before that release

    v_mov_b32 v4, 0
    v_lshlrev_b32 v5, 4, v0
    unless_workgroup 1, poll
    global_store_b32 v5, v0, s[6:7] scope:SCOPE_DEV  ; reported
.if !FAULTY
    s_wait_storecnt 0
.endif
    global_atomic_add_u32 v4, v0, s[8:9] scope:SCOPE_DEV  ; reported
    s_endpgm
poll:
    global_load_b32 v3, v4, s[8:9] scope:SCOPE_DEV
    s_wait_loadcnt 0
    v_cmp_eq_u32 vcc_lo, 0, v3
    s_cbranch_vccnz poll
    global_load_b32 v0, v5, s[6:7] scope:SCOPE_DEV  ; reported
