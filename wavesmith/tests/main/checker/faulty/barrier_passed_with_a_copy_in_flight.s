; The wave that copies must wait before the barrier. After https://github.com/llvm/llvm-project/pull/147258
; targets: gfx942 gfx950
; waves: 2
; finding: race
; help: `s_waitcnt vmcnt(0)` before that barrier

    unless_wave 0, copied
    global_load_lds_dword v2, s[4:5]  ; reported
copied:
.if !FAULTY
    s_waitcnt vmcnt(0)
.endif
    s_barrier  ; reported
    s_waitcnt vmcnt(0)
    ds_read_b32 v3, v2  ; reported
