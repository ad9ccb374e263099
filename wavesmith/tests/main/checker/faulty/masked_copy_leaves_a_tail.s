; Multiplying by zero does not clear a NaN. After https://github.com/facebookexperimental/triton/pull/2902
; targets: gfx950
; finding: uninitialized
; says: byte 160 of LDS
; help: fill its slot

    v_cmp_gt_u32 vcc, 40, v0
    s_and_saveexec_b64 s[24:25], vcc
    global_load_lds_dword v1, s[4:5]  ; reported
    s_mov_b64 exec, s[24:25]
    s_waitcnt vmcnt(0)
    ds_read_b32 v3, v1  ; reported
    s_waitcnt lgkmcnt(0)
.if FAULTY
    v_cndmask_b32 v4, 0, 1.0, vcc
    v_mul_f32 v3, v3, v4
.else
    v_cndmask_b32 v3, 0, v3, vcc
.endif
    global_store_dword v1, v3, s[6:7]  ; reported
