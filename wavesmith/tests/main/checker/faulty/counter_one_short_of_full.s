; lgkmcnt holds 15, so 15 younger accesses prove a read complete and 14 do not.
; After https://github.com/ROCm/rocm-systems/issues/11202
; targets: gfx90a gfx942 gfx950
; finding: missing-wait
; help: `s_waitcnt lgkmcnt(14)`

    ds_write_b32 v1, v0
    ds_read_b32 v3, v1  ; reported
.rept 15 - FAULTY
    ds_write_b32 v1, v0 offset:256
.endr
    v_mov_b32 v4, v3  ; reported
