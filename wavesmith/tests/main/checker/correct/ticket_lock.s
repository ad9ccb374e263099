; On these targets a store that releases looks like any other.
; targets: gfx1010 gfx1030
; workgroups: 3

    s_mov_b32 exec_lo, 1
    v_mov_b32 v5, 1
    global_atomic_add v4, v2, v5, s[8:9] glc
poll:
    global_load_dword v3, v2, s[8:9] offset:4 glc dlc
    s_waitcnt vmcnt(0)
    v_cmp_ne_u32 vcc_lo, v3, v4
    s_cbranch_vccnz poll
    v_add_nc_u32 v4, 1, v4
    global_store_dword v2, v4, s[8:9] offset:4
