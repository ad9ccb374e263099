; A tensor copy meets another wave's read. After https://github.com/ROCm/rocm-libraries/pull/8760
; targets: gfx1250
; waves: 2
; finding: race
; help: `s_wait_dscnt 0` before that barrier

    describe_tile
    unless_wave 1, free
    ds_store_b32 v2, v0
    s_wait_dscnt 0
    ds_load_b32 v3, v2  ; reported
free:
.if !FAULTY
    s_wait_dscnt 0
.endif
    s_barrier_signal -1  ; reported
    s_barrier_wait -1
    unless_wave 0, done
    tensor_load_to_lds s[12:15], s[16:23]  ; reported
done:
