; Each tensor copy arrives at its own cell, and the reader polls the first.
; targets: gfx1250
; waves: 2
; finding: race
; help: `s_wait_tensorcnt

    v_mov_b32 v6, 1024
    v_mov_b32 v4, 0
    v_mov_b32 v5, 0
    ds_store_b64 v6, v[4:5]
    ds_store_b64 v6, v[4:5] offset:8
    s_wait_dscnt 0
    barrier
    unless_wave 0, poll
    describe_tile cell=1024
    tensor_load_to_lds s[12:15], s[16:23]
    describe_tile cell=1032
    s_mov_b32 s13, 128
    tensor_load_to_lds s[12:15], s[16:23]  ; reported
    s_endpgm
poll:
    s_sleep 1
    ds_load_b32 v3, v6 offset:8-8*FAULTY
    s_wait_dscnt 0
    v_cmp_gt_u32 vcc_lo, 1 << 29, v3
    s_cbranch_vccnz poll
    ds_load_b32 v3, v2 offset:128  ; reported
