; targets: gfx1030
; workgroups: 2

    v_mov_b32 v5, 1
    unless_workgroup 1, poll
    global_store_dword v1, v0, s[6:7]
    s_waitcnt_vscnt null, 0
    global_store_dword v1, v5, s[8:9]
    s_endpgm
poll:
    global_load_dword v3, v1, s[8:9] glc dlc
    s_waitcnt vmcnt(0)
    v_cmp_eq_u32 vcc_lo, 0, v3
    s_cbranch_vccnz poll
    buffer_gl1_inv
    buffer_gl0_inv
    global_load_dword v3, v1, s[6:7]
