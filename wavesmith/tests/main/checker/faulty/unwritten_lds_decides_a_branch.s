; targets: gfx1250
; finding: uninitialized
; says: reaches a branch
; help: write it first

.if !FAULTY
    ds_store_b32 v1, v0
.endif
    ds_load_b32 v3, v1  ; reported
    s_wait_dscnt 0
    v_cmp_eq_u32 vcc_lo, 0, v3
    s_cbranch_vccnz done  ; reported
    s_nop 0
done:
