; targets: gfx942 gfx1250
; finding: out-of-bounds
; says: at 16 of private memory

    scratch_store_dword off, v0, off offset:12+4*FAULTY  ; reported
