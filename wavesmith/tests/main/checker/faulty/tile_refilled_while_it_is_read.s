; Reads must be complete before the barrier that frees a tile. After https://github.com/HazyResearch/HipKittens/pull/67
; targets: gfx950
; waves: 2
; finding: race
; help: `s_waitcnt lgkmcnt(0)` before that barrier

    ds_write_b32 v1, v0
    s_waitcnt lgkmcnt(0)
    s_barrier
    ds_read_b32 v3, v2  ; reported
.if !FAULTY
    s_waitcnt lgkmcnt(0)
.endif
    s_barrier  ; reported
    unless_wave 0, done
    global_load_lds_dword v2, s[4:5]  ; reported
done:
