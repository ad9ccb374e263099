; Three tiles are fetched ahead of the one that is read. After https://github.com/triton-lang/triton/pull/9720
; targets: gfx1250
; finding: missing-wait
; says: byte 0 of LDS
; says: number 4 on its tensorcnt
; help: `s_wait_tensorcnt 0`

.set RING, (4 - FAULTY) * 128
.macro advance offset
    s_add_u32 \offset, \offset, 128
    s_cmp_eq_u32 \offset, RING
    s_cselect_b32 \offset, 0, \offset
.endm
    describe_tile
    s_mov_b64 s[24:25], 0
trip:
    tensor_load_to_lds s[12:15], s[16:23]  ; reported
    advance s13
    s_add_u32 s14, s14, 128
    s_add_u32 s24, s24, 1
    s_cmp_lt_u32 s24, 4
    s_cbranch_scc1 trip
    s_wait_tensorcnt 3
    v_add_nc_u32 v4, s25, v2
    ds_load_b32 v3, v4  ; reported
    s_wait_dscnt 0
    advance s25
    s_cmp_lt_u32 s24, 8
    s_cbranch_scc1 trip
