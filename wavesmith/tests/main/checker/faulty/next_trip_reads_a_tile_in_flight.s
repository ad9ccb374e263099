; The loop lacks both the wait and the barrier. After https://github.com/ROCm/rocm-libraries/pull/7839
; targets: gfx1250
; waves: 2
; finding: race
; help: `s_wait_tensorcnt 0`
; help: a barrier

    describe_tile
    ds_store_b32 v1, v0
    s_wait_dscnt 0
    barrier
trip:
    unless_wave 1, consumed
    v_add_nc_u32 v4, s13, v2
    ds_load_b32 v3, v4  ; reported
    s_wait_dscnt 0
consumed:
    s_add_u32 s13, s13, 128
    unless_wave 0, produced
    tensor_load_to_lds s[12:15], s[16:23]  ; reported
produced:
.if !FAULTY
    s_wait_tensorcnt 0
    barrier
.endif
    s_cmp_lt_u32 s13, 384
    s_cbranch_scc1 trip
