.amdgcn_target "amdgcn-amd-amdhsa--gfx950"
.rodata
.set known, 3
.if known > 3
    .byte 1
    .if this is never read
    .else
        .byte 2
    .endif
.elseif known == 3
    .byte 3
.elseif 1
    .byte 4
.else
    .byte 5
.endif
.ifdef unknown
    .error "not reached"
.endif
.ifndef unknown
    .byte 6
.endif
.ifc left, left
    .byte 7
.endif
.ifnes "a", "b"
    .byte 8
.endif
.ifle known - 3
    .byte 9
.endif
.IF 1
    .BYTE .amdgcn.gfx_generation_number, .amdgcn.gfx_generation_minor, .amdgcn.gfx_generation_stepping
.ENDIF
.end
.byte 99

; bytes .rodata 03060708 09090500
