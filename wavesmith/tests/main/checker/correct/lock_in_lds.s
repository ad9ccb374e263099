; An exchange takes the lock, and a plain store frees it.
; targets: gfx1030
; waves: 3

    s_mov_b32 exec_lo, 1
    v_mov_b32 v5, 1
    ds_write2_b32 v2, v2, v2 offset1:4
    drain
    barrier
lock:
    ds_wrxchg_rtn_b32 v3, v2, v5
    drain
    v_cmp_eq_u32 vcc_lo, 1, v3
    s_cbranch_vccnz lock
    ds_read_b32 v3, v2 offset:16
    drain
    v_add_nc_u32 v3, 1, v3
    ds_write_b32 v2, v3 offset:16
    ds_write_b32 v2, v2
